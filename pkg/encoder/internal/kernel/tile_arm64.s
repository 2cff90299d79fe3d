//go:build !purego

#include "textflag.h"

// V8 to V31 hold the tile, four registers to a row. V0 to V3 hold a row of b.

#define START(c0, c1, c2, c3) VLD1 (R6), [c0.S4, c1.S4, c2.S4, c3.S4]

#define STEP(row, x, c0, c1, c2, c3) \
	VLD1R.P 4(row), [x.S4]     \
	VFMLA   V0.S4, x.S4, c0.S4 \
	VFMLA   V1.S4, x.S4, c1.S4 \
	VFMLA   V2.S4, x.S4, c2.S4 \
	VFMLA   V3.S4, x.S4, c3.S4

#define STORE(c0, c1, c2, c3) \
	VST1 [c0.S4, c1.S4, c2.S4, c3.S4], (R0) \
	ADD  R1<<2, R0

TEXT ·floatTileNEON(SB), NOSPLIT, $0-64
	MOVD out+0(FP), R0
	MOVD outStride+8(FP), R1
	MOVD a+16(FP), R8
	MOVD aStride+24(FP), R3
	MOVD b+32(FP), R4
	MOVD bStride+40(FP), R5
	MOVD bias+48(FP), R6
	MOVD depth+56(FP), R7
	ADD  R3<<2, R8, R9
	ADD  R3<<2, R9, R10
	ADD  R3<<2, R10, R11
	ADD  R3<<2, R11, R12
	ADD  R3<<2, R12, R13
	START(V8, V9, V10, V11)
	START(V12, V13, V14, V15)
	START(V16, V17, V18, V19)
	START(V20, V21, V22, V23)
	START(V24, V25, V26, V27)
	START(V28, V29, V30, V31)

loop:
	VLD1 (R4), [V0.S4, V1.S4, V2.S4, V3.S4]
	ADD  R5<<2, R4
	STEP(R8, V4, V8, V9, V10, V11)
	STEP(R9, V5, V12, V13, V14, V15)
	STEP(R10, V6, V16, V17, V18, V19)
	STEP(R11, V7, V20, V21, V22, V23)
	STEP(R12, V4, V24, V25, V26, V27)
	STEP(R13, V5, V28, V29, V30, V31)
	SUBS $1, R7
	BNE  loop

	STORE(V8, V9, V10, V11)
	STORE(V12, V13, V14, V15)
	STORE(V16, V17, V18, V19)
	STORE(V20, V21, V22, V23)
	STORE(V24, V25, V26, V27)
	STORE(V28, V29, V30, V31)
	RET
