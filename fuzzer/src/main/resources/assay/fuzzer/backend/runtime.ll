; The part of a test program that is the same for every batch. It has no C library.
; Standard input holds records: the index of a wrapper, the sizes of its input and output, and the input.
; Each output is written at once, so the length of standard output tells which record crashed.

@assay.input = internal global [16777216 x i8] zeroinitializer, align 64
@assay.output = internal global [65536 x i8] zeroinitializer, align 64

declare i64 @assay.read(i64, ptr, i64)
declare i64 @assay.write(i64, ptr, i64)

define void @assay.main() nounwind {
entry:
  br label %read
read:
  %filled = phi i64 [ 0, %entry ], [ %more, %read ]
  %free = getelementptr i8, ptr @assay.input, i64 %filled
  %room = sub i64 16777216, %filled
  %got = call i64 @assay.read(i64 0, ptr %free, i64 %room)
  %more = add i64 %filled, %got
  %again = icmp sgt i64 %got, 0
  br i1 %again, label %read, label %next
next:
  %at = phi i64 [ 0, %read ], [ %after, %run ]
  %left = icmp ult i64 %at, %filled
  br i1 %left, label %run, label %done
run:
  %record = getelementptr i8, ptr @assay.input, i64 %at
  %index = load i64, ptr %record
  %in.at = getelementptr i64, ptr %record, i64 1
  %in = load i64, ptr %in.at
  %out.at = getelementptr i64, ptr %record, i64 2
  %out = load i64, ptr %out.at
  %data = getelementptr i64, ptr %record, i64 3
  %entry.at = getelementptr ptr, ptr @assay.wrappers, i64 %index
  %wrapper = load ptr, ptr %entry.at
  call void %wrapper(ptr %data, ptr @assay.output)
  %written = call i64 @assay.write(i64 1, ptr @assay.output, i64 %out)
  %size = add i64 %in, 24
  %after = add i64 %at, %size
  br label %next
done:
  ret void
}

; What compiled code expects of a C library and of the compiler's runtime. Weak, in case the tested module has its own.

define weak ptr @memmove(ptr %to, ptr %from, i64 %count) nounwind {
entry:
  %up = icmp ult ptr %to, %from
  br label %test
test:
  %i = phi i64 [ 0, %entry ], [ %next, %copy ]
  %more = icmp ult i64 %i, %count
  br i1 %more, label %copy, label %done
copy:
  %next = add i64 %i, 1
  %mirrored = sub i64 %count, %next
  %at = select i1 %up, i64 %i, i64 %mirrored
  %source = getelementptr i8, ptr %from, i64 %at
  %target = getelementptr i8, ptr %to, i64 %at
  %byte = load i8, ptr %source
  store i8 %byte, ptr %target
  br label %test
done:
  ret ptr %to
}

@memcpy = weak alias ptr (ptr, ptr, i64), ptr @memmove

define weak ptr @memset(ptr %to, i32 %value, i64 %count) nounwind {
entry:
  %byte = trunc i32 %value to i8
  br label %test
test:
  %i = phi i64 [ 0, %entry ], [ %next, %fill ]
  %more = icmp ult i64 %i, %count
  br i1 %more, label %fill, label %done
fill:
  %target = getelementptr i8, ptr %to, i64 %i
  store i8 %byte, ptr %target
  %next = add i64 %i, 1
  br label %test
done:
  ret ptr %to
}

define weak i128 @__multi3(i128 %a, i128 %b) nounwind {
entry:
  br label %step
step:
  %sum = phi i128 [ 0, %entry ], [ %added, %step ]
  %x = phi i128 [ %a, %entry ], [ %doubled, %step ]
  %y = phi i128 [ %b, %entry ], [ %halved, %step ]
  %odd = trunc i128 %y to i1
  %term = select i1 %odd, i128 %x, i128 0
  %added = add i128 %sum, %term
  %doubled = shl i128 %x, 1
  %halved = lshr i128 %y, 1
  %more = icmp ne i128 %halved, 0
  br i1 %more, label %step, label %done
done:
  ret i128 %added
}

; Long division of the magnitudes, with the signs put back.
define internal i128 @assay.divide(i128 %a, i128 %b, i1 %signed, i1 %remainder) nounwind {
entry:
  %a.below = icmp slt i128 %a, 0
  %b.below = icmp slt i128 %b, 0
  %a.negative = and i1 %a.below, %signed
  %b.negative = and i1 %b.below, %signed
  %a.minus = sub i128 0, %a
  %b.minus = sub i128 0, %b
  %dividend = select i1 %a.negative, i128 %a.minus, i128 %a
  %divisor = select i1 %b.negative, i128 %b.minus, i128 %b
  br label %step
step:
  %i = phi i64 [ 0, %entry ], [ %next, %step ]
  %low = phi i128 [ %dividend, %entry ], [ %quotient, %step ]
  %high = phi i128 [ 0, %entry ], [ %rest, %step ]
  %top = lshr i128 %low, 127
  %raised = shl i128 %high, 1
  %brought = or i128 %raised, %top
  %fits = icmp uge i128 %brought, %divisor
  %taken = select i1 %fits, i128 %divisor, i128 0
  %rest = sub i128 %brought, %taken
  %shifted = shl i128 %low, 1
  %digit = zext i1 %fits to i128
  %quotient = or i128 %shifted, %digit
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 128
  br i1 %more, label %step, label %done
done:
  %differ = xor i1 %a.negative, %b.negative
  %negative = select i1 %remainder, i1 %a.negative, i1 %differ
  %size = select i1 %remainder, i128 %rest, i128 %quotient
  %minus = sub i128 0, %size
  %result = select i1 %negative, i128 %minus, i128 %size
  ret i128 %result
}
