//go:build !purego

#include "textflag.h"

#define ADD_PRODUCT(offset, part, scratch) \
	VPMOVSXBW offset(SI), scratch;    \
	VPMADDWD  part, scratch, scratch; \
	VPADDD    scratch, Y8, Y8

// func bytesAVX2(x, rows *Row, count int, out *int32)
TEXT ·bytesAVX2(SB), NOSPLIT, $0-32
	MOVQ x+0(FP), AX
	MOVQ rows+8(FP), SI
	MOVQ count+16(FP), CX
	MOVQ out+24(FP), DI
	VPMOVSXBW 0(AX), Y0
	VPMOVSXBW 16(AX), Y1
	VPMOVSXBW 32(AX), Y2
	VPMOVSXBW 48(AX), Y3
	VPMOVSXBW 64(AX), Y4
	VPMOVSXBW 80(AX), Y5
	VPMOVSXBW 96(AX), Y6
	VPMOVSXBW 112(AX), Y7

row:
	VPMOVSXBW (SI), Y8
	VPMADDWD  Y0, Y8, Y8
	ADD_PRODUCT(16, Y1, Y9)
	ADD_PRODUCT(32, Y2, Y10)
	ADD_PRODUCT(48, Y3, Y11)
	ADD_PRODUCT(64, Y4, Y12)
	ADD_PRODUCT(80, Y5, Y13)
	ADD_PRODUCT(96, Y6, Y14)
	ADD_PRODUCT(112, Y7, Y15)
	VEXTRACTI128 $1, Y8, X9
	VPADDD       X9, X8, X8
	VPSHUFD      $0x4e, X8, X9
	VPADDD       X9, X8, X8
	VPSHUFD      $0xb1, X8, X9
	VPADDD       X9, X8, X8
	VMOVD        X8, (DI)
	ADDQ         $128, SI
	ADDQ         $4, DI
	DECQ         CX
	JNZ          row
	VZEROUPPER
	RET

#define ADD_LANES(row, scratch, sum) \
	MOVUPS (row)(BX*4), scratch; \
	MULPS  X4, scratch;          \
	ADDPS  scratch, sum

// func fourRows(x *float32, length int, rows *[4]*float32, sums *[4]lanes)
TEXT ·fourRows(SB), NOSPLIT, $0-32
	MOVQ  x+0(FP), AX
	MOVQ  length+8(FP), CX
	MOVQ  rows+16(FP), SI
	MOVQ  sums+24(FP), DI
	MOVQ  (SI), R8
	MOVQ  8(SI), R9
	MOVQ  16(SI), R10
	MOVQ  24(SI), R11
	XORPS X0, X0
	XORPS X1, X1
	XORPS X2, X2
	XORPS X3, X3
	XORQ  BX, BX

step:
	MOVUPS (AX)(BX*4), X4
	ADD_LANES(R8, X5, X0)
	ADD_LANES(R9, X6, X1)
	ADD_LANES(R10, X7, X2)
	ADD_LANES(R11, X8, X3)
	ADDQ   $4, BX
	CMPQ   BX, CX
	JLT    step
	MOVUPS X0, (DI)
	MOVUPS X1, 16(DI)
	MOVUPS X2, 32(DI)
	MOVUPS X3, 48(DI)
	RET
