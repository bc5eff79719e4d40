// AArch64, with no wider sum: (x & y) + ((x ^ y) >> 1).
	.globl	average
average:
	eor	w8, w0, w1
	and	w9, w0, w1
	add	w0, w9, w8, lsr #1
	ret
