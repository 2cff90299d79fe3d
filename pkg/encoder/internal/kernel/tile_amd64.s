//go:build !purego

#include "textflag.h"

// Y0 to Y11 hold the tile, two registers to a row. Y12 and Y13 hold a row of b.

#define START(left, right) \
	VMOVUPS (AX), left \
	VMOVUPS 32(AX), right

#define STEP(source, left, right) \
	VBROADCASTSS source, Y14    \
	VFMADD231PS  Y12, Y14, left \
	VFMADD231PS  Y13, Y14, right

#define STORE(left, right) \
	VMOVUPS left, (DI)    \
	VMOVUPS right, 32(DI) \
	LEAQ    (DI)(R8*4), DI

TEXT ·floatTileAVX2(SB), NOSPLIT, $0-64
	MOVQ out+0(FP), DI
	MOVQ outStride+8(FP), R8
	MOVQ a+16(FP), SI
	MOVQ aStride+24(FP), R9
	MOVQ b+32(FP), BX
	MOVQ bStride+40(FP), R10
	MOVQ bias+48(FP), AX
	MOVQ depth+56(FP), CX
	SHLQ $2, R9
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
	VMOVUPS (BX), Y12
	VMOVUPS 32(BX), Y13
	STEP((SI), Y0, Y1)
	STEP((SI)(R9*1), Y2, Y3)
	STEP((SI)(R9*2), Y4, Y5)
	STEP((DX), Y6, Y7)
	STEP((DX)(R9*1), Y8, Y9)
	STEP((DX)(R9*2), Y10, Y11)
	LEAQ (BX)(R10*4), BX
	ADDQ $4, SI
	ADDQ $4, DX
	DECQ CX
	JNZ  loop

	STORE(Y0, Y1)
	STORE(Y2, Y3)
	STORE(Y4, Y5)
	STORE(Y6, Y7)
	STORE(Y8, Y9)
	STORE(Y10, Y11)
	VZEROUPPER
	RET
