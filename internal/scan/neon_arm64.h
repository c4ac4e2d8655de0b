// The macros that the NEON routines share.
//
// Invariant: every load lies wholly inside the string, which has at least 16 bytes.
// A load that would cross the end is moved back until it ends there.

#define text    R0
#define length  R1
#define last    R2 // the offset of the last load that fits
#define at1     R3 // the offsets of a window's second, third and fourth loads
#define at2     R4
#define at3     R5
#define scratch R6

#define byLowNibble  V16 // the two tables of KINDS
#define byHighNibble V17
#define bitWeights   V18 // 1, 2, 4 and so on to 128, twice
#define fifteens     V19

// MOVE_BACK lowers an offset to last, if it is beyond that.
#define MOVE_BACK(at) \
	CMP  last, at         \
	CSEL GT, last, at, at

// LOAD reads the 16 bytes at an offset.
#define LOAD(at, v) \
	ADD  at, text, scratch \
	VLD1 (scratch), [v.B16]

// WINDOW loads the first 64 bytes, or as many as there are, into V0 to V3, without a branch.
#define WINDOW \
	MOVD $16, at1         \
	MOVD $32, at2         \
	MOVD $48, at3         \
	MOVE_BACK(at1)        \
	MOVE_BACK(at2)        \
	MOVE_BACK(at3)        \
	VLD1 (text), [V0.B16] \
	LOAD(at1, V1)         \
	LOAD(at2, V2)         \
	LOAD(at3, V3)

// KINDS replaces each byte of v by the bits that the entries for both of its nibbles have.
#define KINDS(v) \
	VUSHR $4, v.B16, V4.B16                  \
	VAND  fifteens.B16, v.B16, v.B16         \
	VTBL  V4.B16, [byHighNibble.B16], V4.B16 \
	VTBL  v.B16, [byLowNibble.B16], v.B16    \
	VAND  V4.B16, v.B16, v.B16

// WEIGH gives each byte of v that has one of the bits in kinds its weight, and the others zero.
#define WEIGH(v, kinds, out) \
	VCMTST kinds.B16, v.B16, out.B16        \
	VAND   bitWeights.B16, out.B16, out.B16

// MATCHES sets a bit of out for each byte of V0 to V3 that has one of the bits in kinds.
#define MATCHES(kinds, out) \
	WEIGH(V0, kinds, V4)         \
	WEIGH(V1, kinds, V5)         \
	WEIGH(V2, kinds, V6)         \
	WEIGH(V3, kinds, V7)         \
	VADDP V5.B16, V4.B16, V4.B16 \
	VADDP V7.B16, V6.B16, V6.B16 \
	VADDP V6.B16, V4.B16, V4.B16 \
	VADDP V4.B16, V4.B16, V4.B16 \
	VMOV  V4.D[0], out

// PLACE moves the 16 bits of one load from their quarter of bits to that load's offset in out.
#define PLACE(bits, quarter, at, out) \
	UBFX $(16*quarter), bits, $16, scratch \
	LSL  at, scratch                       \
	ORR  scratch, out

// GATHER turns the result of MATCHES, whose loads may overlap, into one bit for each byte of the string.
#define GATHER(bits, out) \
	AND $0xffff, bits, out   \
	PLACE(bits, 1, at1, out) \
	PLACE(bits, 2, at2, out) \
	PLACE(bits, 3, at3, out)

// NIBBLES sets four bits of scratch for each byte of V0 that is all ones.
// The word is "shrn v0.8b, v0.8h, #4", for which Go's assembler has no name.
#define NIBBLES \
	WORD $0x0f0c8400      \
	VMOV V0.D[0], scratch

// TRAILING_ZEROS counts them in place. It gives 64 for zero.
#define TRAILING_ZEROS(r) \
	RBIT r, r \
	CLZ  r, r

// SEARCH moves pos on to the next byte that has one of the bits in kinds, or to the end.
// If invert is all ones, it looks for a byte that has none. No byte before pos may be one that it looks for.
#define SEARCH(kinds, invert, pos, loop, found) \
loop:                                \
	MOVE_BACK(pos)                   \
	LOAD(pos, V0)                    \
	KINDS(V0)                        \
	VCMTST kinds.B16, V0.B16, V0.B16 \
	NIBBLES                          \
	EOR    invert, scratch           \
	CBNZ   scratch, found            \
	ADD    $16, pos                  \
	CMP    length, pos               \
	BLT    loop                      \
	MOVD   $1, scratch               \
found:                               \
	TRAILING_ZEROS(scratch)          \
	ADD    scratch>>2, pos
