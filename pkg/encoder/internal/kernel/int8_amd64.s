//go:build !purego

#include "textflag.h"

// Y0 to Y11 hold the tile as int32, two registers to a row. Y12 and Y13 hold two rows of b, interleaved.

#define START(left, right) \
	VPXOR left, left, left \
	VPXOR right, right, right

#define STEP(source, left, right) \
	VPBROADCASTD source, Y14     \
	VPMADDWD     Y12, Y14, Y15   \
	VPMADDWD     Y13, Y14, Y14   \
	VPADDD       Y15, left, left \
	VPADDD       Y14, right, right

#define FINISH(sums, columnScales, offset) \
	VCVTDQ2PS   sums, sums                     \
	VMULPS      Y14, sums, sums                \
	VFMADD213PS offset(AX), columnScales, sums \
	VMOVUPS     sums, offset(DI)

#define STORE(rowScale, left, right) \
	VBROADCASTSS rowScale, Y14 \
	FINISH(left, Y12, 0)       \
	FINISH(right, Y13, 32)     \
	LEAQ         (DI)(R8*4), DI

TEXT ·int8TileAVX2(SB), NOSPLIT, $0-64
	MOVQ out+0(FP), DI
	MOVQ outStride+8(FP), R8
	MOVQ a+16(FP), SI
	MOVQ b+24(FP), BX
	MOVQ depth+32(FP), CX
	LEAQ (CX)(CX*1), R9
	LEAQ (SI)(R9*2), DX
	ADDQ R9, DX         // SI walks rows 0 to 2 of a, and DX rows 3 to 5.
	START(Y0, Y1)
	START(Y2, Y3)
	START(Y4, Y5)
	START(Y6, Y7)
	START(Y8, Y9)
	START(Y10, Y11)
	PCALIGN $32

loop:
	VPMOVSXBW (BX), Y12
	VPMOVSXBW 16(BX), Y13
	STEP((SI), Y0, Y1)
	STEP((SI)(R9*1), Y2, Y3)
	STEP((SI)(R9*2), Y4, Y5)
	STEP((DX), Y6, Y7)
	STEP((DX)(R9*1), Y8, Y9)
	STEP((DX)(R9*2), Y10, Y11)
	ADDQ $32, BX
	ADDQ $4, SI
	ADDQ $4, DX
	SUBQ $2, CX
	JNZ  loop

	MOVQ    rowScales+40(FP), SI
	MOVQ    columnScales+48(FP), BX
	MOVQ    bias+56(FP), AX
	VMOVUPS (BX), Y12
	VMOVUPS 32(BX), Y13
	STORE(0(SI), Y0, Y1)
	STORE(4(SI), Y2, Y3)
	STORE(8(SI), Y4, Y5)
	STORE(12(SI), Y6, Y7)
	STORE(16(SI), Y8, Y9)
	STORE(20(SI), Y10, Y11)
	VZEROUPPER
	RET

// largestAVX2 returns the largest magnitude among n values.
TEXT ·largestAVX2(SB), NOSPLIT, $0-20
	MOVQ     x+0(FP), SI
	MOVQ     n+8(FP), CX
	VPCMPEQD Y2, Y2, Y2
	VPSRLD   $1, Y2, Y2 // Every bit but the sign.
	VPXOR    Y0, Y0, Y0

loop:
	VANDPS (SI), Y2, Y3
	VANDPS 32(SI), Y2, Y4
	VMAXPS Y3, Y4, Y3
	VMAXPS Y3, Y0, Y0
	ADDQ   $64, SI
	SUBQ   $16, CX
	JNZ    loop

	VEXTRACTF128 $1, Y0, X1
	VMAXPS       X1, X0, X0
	VPERMILPS    $0x4E, X0, X1
	VMAXPS       X1, X0, X0
	VPERMILPS    $0xB1, X0, X1
	VMAXPS       X1, X0, X0
	VMOVSS       X0, ret+16(FP)
	VZEROUPPER
	RET

// roundAVX2 writes factor·x to the nearest int16.
TEXT ·roundAVX2(SB), NOSPLIT, $0-28
	MOVQ         out+0(FP), DI
	MOVQ         x+8(FP), SI
	MOVQ         n+16(FP), CX
	VBROADCASTSS factor+24(FP), Y2

loop:
	VMULPS    (SI), Y2, Y0
	VMULPS    32(SI), Y2, Y1
	VCVTPS2DQ Y0, Y0
	VCVTPS2DQ Y1, Y1
	VPACKSSDW Y1, Y0, Y0
	VPERMQ    $0xD8, Y0, Y0 // Packing interleaves the halves.
	VMOVDQU   Y0, (DI)
	ADDQ      $64, SI
	ADDQ      $32, DI
	SUBQ      $16, CX
	JNZ       loop
	VZEROUPPER
	RET
