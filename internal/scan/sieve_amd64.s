//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// ALLOW keeps, in out, the buckets that the tables at an offset allow for the halves in Y2 and Y3.
#define ALLOW(offset, out) \
	VBROADCASTI128 (Sieve_halves+offset)(DI), Y4    \
	VBROADCASTI128 (Sieve_halves+offset+16)(DI), Y5 \
	VPSHUFB        Y2, Y4, Y4                       \
	VPSHUFB        Y3, Y5, Y5                       \
	VPAND          Y4, Y5, Y4                       \
	VPAND          Y4, out, out

// PLACE keeps, in Y0 and Y1, the buckets that allow the bytes at one place in a pattern.
#define PLACE(place) \
	VMOVDQU place(SI), Y2 \
	VPSRLW  $4, Y2, Y3    \
	VPAND   Y6, Y2, Y2    \
	VPAND   Y6, Y3, Y3    \
	ALLOW(place*64, Y0)   \
	ALLOW(place*64+32, Y1)

// func sift(s *Sieve, marks []uint64, text string)
TEXT ·sift(SB), NOSPLIT, $0-48
	MOVQ s+0(FP), DI
	MOVQ marks_base+8(FP), DX
	MOVQ marks_len+16(FP), CX
	MOVQ text_base+32(FP), SI
	ADDQ CX, CX
	JEQ  done

	MOVL         $0x0f0f0f0f, AX
	VMOVD        AX, X6
	VPBROADCASTD X6, Y6
	VPXOR        Y7, Y7, Y7

half:
	VPCMPEQB Y0, Y0, Y0
	VPCMPEQB Y1, Y1, Y1
	PLACE(0)
	PLACE(1)
	PLACE(2)
	PLACE(3)
	VPOR      Y0, Y1, Y0
	VPCMPEQB  Y7, Y0, Y0
	VPMOVMSKB Y0, AX
	NOTL      AX
	MOVL      AX, (DX)
	ADDQ      $4, DX
	ADDQ      $32, SI
	DECQ      CX
	JNE       half
	VZEROUPPER

done:
	RET
