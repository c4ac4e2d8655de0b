//go:build !purego

#include "textflag.h"
#include "neon_arm64.h"

#define offset  R7
#define firsts  V20
#define slashes V21

// func indexSlashesAfterNEON(s string, first byte) (at int)
// Each turn tries 16 places, and so reads 18 bytes.
TEXT ·indexSlashesAfterNEON(SB), NOSPLIT, $0-32
	MOVD  s_base+0(FP), text
	MOVD  s_len+8(FP), length
	SUB   $18, length, last
	MOVBU first+16(FP), scratch
	VDUP  scratch, firsts.B16
	VMOVI $0x2f, slashes.B16
	MOVD  $-16, offset

next:
	ADD   $16, offset
	MOVE_BACK(offset)
	LOAD(offset, V0)
	FMOVQ 1(scratch), F1
	FMOVQ 2(scratch), F2
	VCMEQ firsts.B16, V0.B16, V0.B16
	VCMEQ slashes.B16, V1.B16, V1.B16
	VCMEQ slashes.B16, V2.B16, V2.B16
	VAND  V1.B16, V0.B16, V0.B16
	VAND  V2.B16, V0.B16, V0.B16
	NIBBLES
	CBNZ  scratch, found
	BLT   next                        // the flags are still those of MOVE_BACK
	MOVD  length, at+24(FP)
	RET

found:
	TRAILING_ZEROS(scratch)
	ADD  scratch>>2, offset
	MOVD offset, at+24(FP)
	RET
