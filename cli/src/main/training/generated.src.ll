target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-i64:64-n32:64-S32-A5"
target triple = "amdgcn-amd-amdhsa"

declare i32 @llvm.vector.reduce.umax.v2i32(<2 x i32>)

@g0 = addrspace(1) global [4 x i32] [i32 1, i32 -2, i32 16909060, i32 0], align 8
@table = addrspace(1) constant [4 x i32] [i32 1, i32 -2, i32 16909060, i32 0], align 8

declare void @llvm.memset.p3.i64(ptr addrspace(3), i8, i64, i1)

define <1 x i32> @f0(i32 %x0, ptr addrspace(3) %p1) {
entry:
  %v0 = insertelement <2 x i32> <i32 8192, i32 8192>, i32 %x0, i32 1
  %v1 = call i32 @llvm.vector.reduce.umax.v2i32(<2 x i32> %v0)
  store <1 x i32> <i32 33554432>, ptr addrspace(1) @g0, align 4
  call void @llvm.memset.p3.i64(ptr addrspace(3) %p1, i8 7, i64 16, i1 false)
  %v4 = getelementptr i8, ptr addrspace(3) %p1, i32 4
  %v5 = trunc i32 %v1 to i16
  %v6 = and i16 %v5, 16
  %v7 = icmp ne i16 %v6, 25369
  store i32 1, ptr addrspace(3) %v4, align 4
  %v9 = and i32 %x0, %v1
  %v10 = trunc i32 %v9 to i1
  %v11 = insertelement <1 x i1> <i1 false>, i1 %v7, i32 0
  %v12 = sext <1 x i1> %v11 to <1 x i32>
  %v13 = insertelement <1 x i1> <i1 true>, i1 %v10, i32 0
  %v14 = zext <1 x i1> %v13 to <1 x i32>
  %v15 = add <1 x i32> %v12, %v14
  ret <1 x i32> %v15
}

define i32 @f1(i16 %x0, ptr %p1, ptr addrspace(1) %p2, ptr %p3) {
entry:
  %v0 = urem i16 %x0, 2048
  %v1 = add i16 %v0, 4096
  %v2 = load ptr, ptr %p1, align 1
  %v3 = load i16, ptr %v2, align 1
  %v4 = getelementptr inbounds i8, ptr %v2, i64 -1
  store i8 0, ptr %v4, align 1
  %v6 = getelementptr inbounds [32 x i8], ptr %p3, i64 0, i64 2
  %v7 = sext i16 %v1 to i32
  store i32 %v7, ptr addrspace(1) %p2, align 4
  %v9 = zext i16 %v3 to i32
  %v10 = load i32, ptr %v6, align 2
  %v11 = sub i32 %v9, %v10
  ret i32 %v11
}

declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)

define range(i8 0, 6) i8 @f2(i8 range(i8 1, -1) %x0, i32 range(i32 1, 5) noundef %x1, i8 range(i8 2, -3) noundef %x2) {
entry:
  %v0 = sub i8 7, %x0
  %v1 = add i8 %x2, 3
  br label %b2

b2:
  %v4 = phi i8 [ %x2, %entry ], [ %v12, %b2 ]
  %v5 = phi i32 [ 32, %entry ], [ %v11, %b2 ]
  %v6 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %v4, i8 %x0)
  %v7 = extractvalue { i8, i1 } %v6, 0
  %v8 = extractvalue { i8, i1 } %v6, 1
  %v9 = zext i8 %v7 to i32
  %v10 = select i1 %v8, i32 %v9, i32 -33
  %v11 = add i32 %v5, %v10
  %v12 = add i8 %v4, 1
  %v14 = icmp eq i8 %v12, %v1
  br i1 %v14, label %b2, label %b13

b13:
  %v16 = trunc i32 %v5 to i8
  %v17 = xor i8 %v0, %v16
  ret i8 %v17
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define i32 @f3(i32 %x0, ptr %p1, ptr %p2) {
entry:
  call void @llvm.memcpy.p0.p0.i64(ptr %p2, ptr %p1, i64 13, i1 false)
  %v1 = and i32 536870912, %x0
  %v2 = and i32 %v1, 536870911
  %v3 = icmp eq i32 %v2, 1073741822
  %v4 = icmp ne i32 %x0, %v2
  %v5 = select i1 %v4, i32 1073741821, i32 %v1
  call void @llvm.memcpy.p0.p0.i64(ptr %p1, ptr %p2, i64 7, i1 false)
  %v7 = icmp ugt i32 %v5, 1073741821
  br i1 %v7, label %b10, label %b9

b10:
  br label %b8

b9:
  %v13 = select i1 %v4, i32 %x0, i32 %v5
  br label %b8

b8:
  %v15 = phi i32 [ 8, %b10 ], [ %v13, %b9 ]
  %v16 = sext i1 %v3 to i32
  %v17 = add i32 %v16, %v15
  ret i32 %v17
}

define <2 x i1> @f4(i32 %x0, <2 x i32> range(i32 0, -3) %x1, i1 range(i1 -1, 0) %x2) {
entry:
  %v0 = mul <2 x i32> %x1, <i32 -1, i32 -1>
  %v1 = extractelement <2 x i32> %x1, i32 0
  %v2 = icmp samesign ne i32 %v1, 31
  %v3 = extractelement <2 x i32> %x1, i32 1
  %v4 = icmp ne i32 %v3, 16
  %v5 = insertelement <2 x i1> undef, i1 %v2, i32 0
  %v6 = insertelement <2 x i1> %v5, i1 %v4, i32 1
  %v7 = extractelement <2 x i1> %v6, i32 0
  %v8 = shl i1 %v7, false
  %v9 = extractelement <2 x i1> %v6, i32 1
  %v10 = shl i1 %v9, false
  %v11 = select i1 %v8, i1 %v10, i1 false
  %v12 = trunc <2 x i32> %v0 to <2 x i1>
  %v13 = select i1 %v11, <2 x i1> %v12, <2 x i1> <i1 true, i1 true>
  ret <2 x i1> %v13
}

declare { i128, i1 } @llvm.smul.with.overflow.i128(i128, i128)

define i32 @f5(i32 %x0, i128 %x1, i128 noundef %x2) {
entry:
  %v0 = icmp sle i128 664613997892457936451903530140172288, %x2
  %v1 = select i1 %v0, i1 %v0, i1 false
  %v2 = call { i128, i1 } @llvm.smul.with.overflow.i128(i128 %x1, i128 -170141183460469231731687303715884105728)
  %v3 = extractvalue { i128, i1 } %v2, 0
  %v4 = extractvalue { i128, i1 } %v2, 1
  %v5 = icmp eq i128 %v3, 1
  %v6 = ashr i32 %x0, 16
  %v7 = icmp uge i128 %v3, -170141183460469231731687303715884105728
  %v8 = add nsw i128 %v3, -1
  %v9 = icmp samesign ugt i128 %v8, -3
  %v10 = ashr exact i128 -4, %v3
  %v11 = select i1 %v9, i128 0, i128 %v10
  %v12 = select i1 %v7, i128 -1, i128 %v11
  %v13 = zext nneg i1 %v1 to i32
  %v14 = select i1 %v4, i32 %v13, i32 -1
  %v15 = select i1 %v5, i32 %v14, i32 1
  %v16 = sub i32 %v15, %v6
  %v17 = trunc i128 %v12 to i32
  %v18 = add i32 %v16, %v17
  ret i32 %v18
}

declare void @hidden_returns.void.p0(ptr) memory(inaccessiblemem: readwrite) nounwind willreturn

define i8 @f6(i8 noundef %x0, i8 noundef %x1, i8 noundef %x2, i1 noundef %x3, ptr addrspace(3) noundef %p4, ptr noundef %p5) {
entry:
  call void @hidden_returns.void.p0(ptr %p5)
  store i8 0, ptr addrspace(3) %p4, align 1
  %v2 = and i8 %x1, %x0
  %v3 = and i8 %v2, %x2
  %v4 = icmp eq ptr %p5, null
  %v5 = and i8 %v3, %x2
  %v6 = icmp eq ptr %p5, null
  %v7 = getelementptr inbounds i8, ptr %p5, i64 2
  %v8 = addrspacecast ptr %v7 to ptr addrspace(1)
  %v9 = icmp sle ptr addrspace(1) @table, null
  %v10 = icmp eq i8 %v5, -1
  %v11 = select i1 %v10, ptr addrspace(1) %v8, ptr addrspace(1) null
  %v12 = zext i1 %v4 to i8
  %v13 = zext i1 %v6 to i8
  %v14 = add i8 %v12, %v13
  %v15 = select i1 %v9, i8 %v14, i8 0
  %v16 = load i8, ptr addrspace(1) %v11, align 1
  %v17 = xor i8 %v15, %v16
  ret i8 %v17
}

define <2 x i32> @f7(<2 x i32> %x0) {
entry:
  %v0 = mul <2 x i32> %x0, <i32 32, i32 32>
  %v1 = shufflevector <2 x i32> %v0, <2 x i32> poison, <1 x i32> <i32 0>
  %v2 = shufflevector <2 x i32> %v0, <2 x i32> poison, <1 x i32> <i32 0>
  %v3 = mul <1 x i32> %v2, %v1
  %v4 = shufflevector <1 x i32> %v3, <1 x i32> <i32 -2>, <2 x i32> <i32 1, i32 0>
  ret <2 x i32> %v4
}

define noundef i16 @f8(i16 noundef %x0, i16 range(i16 1, 32767) noundef %x1, i1 noundef %x2, ptr addrspace(3) noundef dereferenceable(16) %p3, ptr addrspace(3) noundef dereferenceable(8) %p4) {
entry:
  %v0 = icmp eq i16 %x1, 0
  %v1 = icmp sgt i16 %x1, 1
  %v2 = icmp ne ptr addrspace(3) %p4, null
  %v3 = and i1 %v1, %v2
  %v4 = zext i1 %v3 to i16
  %v5 = select i1 %v0, i16 %v4, i16 0
  %v6 = and i16 %v5, 3
  br i1 %v3, label %b7, label %b8

b7:
  %v11 = phi i16 [ 0, %entry ], [ %v28, %b8 ]
  %v12 = phi i16 [ %x0, %entry ], [ %v29, %b8 ]
  %v13 = zext i16 %v11 to i32
  %v14 = getelementptr inbounds i16, ptr addrspace(3) %p4, i32 %v13
  %v15 = load i16, ptr addrspace(3) %v14, align 2, !noundef !{}
  %v16 = shl i16 -22035, %v12
  %v17 = icmp ugt i16 1428, %v6
  %v18 = select i1 %v17, i1 true, i1 %v17
  %v19 = shl i16 %v16, 15
  %v20 = zext i16 %v11 to i32
  %v21 = getelementptr inbounds i16, ptr addrspace(3) %p3, i32 %v20
  store i16 4, ptr addrspace(3) %v21, align 1
  %v23 = select i1 %v18, i16 %v15, i16 %v19
  %v24 = sub i16 %v23, %v19
  %v25 = xor i16 %v12, %v24
  %v26 = add i16 %v11, 1
  br label %b8

b8:
  %v28 = phi i16 [ 0, %entry ], [ %v26, %b7 ]
  %v29 = phi i16 [ %x0, %entry ], [ %v25, %b7 ]
  %v30 = icmp slt i16 %v28, %v6
  br i1 %v30, label %b7, label %b9

b9:
  ret i16 %v29
}

define <2 x i32> @f9(i32 noundef %x0, ptr addrspace(3) noundef %p1, ptr noundef %p2) {
entry:
  %v0 = alloca { <2 x i32>, <2 x i8> }, align 4, addrspace(5)
  %v1 = insertvalue { <2 x i32>, <2 x i8> } zeroinitializer, <2 x i32> <i32 32, i32 32>, 0
  %v2 = insertelement <2 x i32> <i32 32, i32 -1>, i32 %x0, i32 0
  %v3 = trunc <2 x i32> %v2 to <2 x i8>
  %v4 = insertvalue { <2 x i32>, <2 x i8> } %v1, <2 x i8> %v3, 1
  store { <2 x i32>, <2 x i8> } %v4, ptr addrspace(5) %v0, align 2
  ret <2 x i32> %v2
}

declare i32 @llvm.bswap.i32(i32)

declare i32 @llvm.abs.i32(i32, i1)

declare i32 @llvm.ucmp.i32.i32(i32, i32)

declare i32 @llvm.ctpop.i32(i32)

define i32 @f10(i32 %x0, i32 range(i32 1, 0) %x1, i32 range(i32 1, 8388608) %x2) {
entry:
  %v0 = and i32 %x0, 8388608
  %v1 = call i32 @llvm.bswap.i32(i32 %x2)
  %v2 = call i32 @llvm.abs.i32(i32 %x1, i1 true)
  %v3 = or i32 %v1, %v0
  %v4 = and i32 %v0, %v2
  %v5 = call i32 @llvm.abs.i32(i32 %v3, i1 true)
  %v6 = add i32 %v1, -134217728
  %v7 = add nuw i32 %v6, 31
  %v8 = call i32 @llvm.ucmp.i32.i32(i32 %v7, i32 8388608)
  %v9 = call i32 @llvm.ctpop.i32(i32 %v8)
  %v10 = add i32 %v9, 8388607
  %v11 = or i32 %v10, 8
  %v12 = sub i32 %v4, %v5
  %v13 = sub i32 %v12, %v11
  ret i32 %v13
}

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

declare void @hidden_returns.void.p0.p0(ptr, ptr) memory(inaccessiblemem: readwrite) nounwind willreturn

declare void @hidden.void.i64.i64(i64, i64) memory(inaccessiblemem: readwrite)

define i64 @f11(i64 noundef %x0, i64 %x1, i1 noundef %x2, ptr addrspace(3) nonnull %p3, ptr addrspace(5) align 4 %p4) {
entry:
  store i64 %x1, ptr addrspace(3) %p3, align 1, !alias.scope !{!{!"f11", !{!"domain"}}}
  %v1 = icmp ule i64 %x0, 0
  %v2 = addrspacecast ptr addrspace(5) %p4 to ptr
  call void @llvm.memset.p0.i64(ptr %v2, i8 7, i64 16, i1 false)
  %v4 = icmp ult i64 %x0, -1
  %v5 = getelementptr inbounds [4 x i64], ptr %v2, i64 0, i64 0
  %v6 = getelementptr inbounds [32 x i8], ptr %v5, i64 0, i64 2
  %v7 = icmp sle i64 %x0, -9223372036854775808
  %v8 = or i64 %x0, %x1
  call void @hidden_returns.void.p0.p0(ptr byval(i8) align 1 %v6, ptr nonnull dereferenceable(16) writeonly %v6)
  %v10 = icmp sge i64 %v8, -1
  call void @hidden.void.i64.i64(i64 %x0, i64 %x1)
  %v12 = and i64 %x1, 3
  %v13 = getelementptr inbounds [30 x i8], ptr %v6, i64 0, i64 %v12
  %v14 = sext i1 %v1 to i64
  %v15 = select i1 %v4, i64 %v14, i64 577441787172585799
  %v16 = select i1 %v7, i64 %v15, i64 %v12
  %v17 = zext i1 %v10 to i64
  %v18 = add i64 %v16, %v17
  %v19 = icmp eq ptr %v13, null
  %v20 = zext i1 %v19 to i64
  %v21 = sub i64 %v18, %v20
  ret i64 %v21
}

declare i64 @llvm.cttz.i64(i64, i1)

declare i64 @llvm.smin.i64(i64, i64)

declare i64 @llvm.fshr.i64(i64, i64, i64)

define i1 @f12(i64 %x0, i64 %x1) {
entry:
  %v0 = and i64 %x1, %x1
  %v1 = and i64 64, %x0
  %v2 = trunc i64 %v1 to i1
  %v3 = call i64 @llvm.cttz.i64(i64 %v0, i1 false)
  %v4 = zext nneg i1 %v2 to i64
  %v5 = and i64 %v3, 70368744177664
  %v6 = icmp sle i64 %v5, -1
  %v7 = icmp ugt i64 %v4, %v5
  %v8 = xor i1 %v6, %v7
  %v9 = and i64 %v5, %v4
  %v10 = call i64 @llvm.smin.i64(i64 %v9, i64 %v1)
  %v11 = call i64 @llvm.fshr.i64(i64 %v10, i64 %v10, i64 %v10)
  %v12 = sext i1 %v8 to i8
  %v13 = trunc i64 %v11 to i1
  %v14 = trunc nuw i8 %v12 to i1
  %v15 = or i1 %v13, %v14
  ret i1 %v15
}

define i1 @f13(i16 noundef %x0, ptr addrspace(5) noundef %p1) {
entry:
  %v0 = icmp slt i16 %x0, -4
  %v1 = select i1 %v0, i16 %x0, i16 -4
  %v2 = icmp sgt i16 %v1, 128
  %v3 = select i1 %v2, i16 %v1, i16 128
  %v4 = icmp ne i16 %v3, 0
  %v5 = icmp sgt i16 %v3, 8
  %v6 = xor i1 %v4, %v5
  %v7 = mul i16 %x0, 14854
  %v8 = mul i16 %x0, -32768
  %v9 = icmp sle i16 %v7, %v8
  %v10 = lshr i16 %v1, 15
  %v11 = icmp ugt i16 %v10, 0
  %v12 = zext i1 %v11 to i16
  %v13 = xor i16 %v10, %v12
  %v14 = or i1 %v6, %v9
  %v15 = trunc i16 %v13 to i1
  %v16 = xor i1 %v14, %v15
  ret i1 %v16
}

define i8 @f14(i8 %x0, i9 %x1, i1 %x2) {
entry:
  %v0 = shl i8 -1, %x0
  %v1 = mul i8 %x0, %v0
  %v2 = and i8 %v1, 64
  %v3 = ashr i8 %v2, 5
  %v4 = or i8 1, %v3
  %v5 = and i9 %x1, 255
  br i1 %x2, label %b6, label %b7

b6:
  unreachable

b7:
  %v10 = trunc i9 %v5 to i8
  %v11 = xor i8 %v4, %v10
  ret i8 %v11
}

declare i1 @llvm.vector.reduce.add.v4i1(<4 x i1>)

define <4 x i1> @f15(<4 x i16> noundef %x0) {
entry:
  %v0 = lshr <4 x i16> <i16 -1, i16 -1, i16 -1, i16 -1>, %x0
  %v1 = and <4 x i16> %x0, %v0
  %v2 = icmp slt <4 x i16> %v1, <i16 5, i16 5, i16 5, i16 5>
  %v3 = select <4 x i1> %v2, <4 x i16> %v1, <4 x i16> <i16 5, i16 5, i16 5, i16 5>
  %v4 = icmp samesign sgt <4 x i16> %v3, <i16 -4097, i16 -4097, i16 poison, i16 -2049>
  %v5 = select <4 x i1> %v4, <4 x i16> %v3, <4 x i16> <i16 -4097, i16 -4097, i16 poison, i16 -2049>
  %v6 = icmp sle <4 x i16> %v5, %v0
  %v7 = select <4 x i1> %v2, <4 x i1> <i1 true, i1 true, i1 true, i1 true>, <4 x i1> %v6
  %v8 = sub <4 x i16> %v5, %v1
  %v9 = call i1 @llvm.vector.reduce.add.v4i1(<4 x i1> %v7)
  %v10 = icmp samesign uge <4 x i16> %v8, <i16 poison, i16 0, i16 0, i16 0>
  %v11 = or disjoint <4 x i1> %v4, %v10
  %v12 = extractelement <4 x i1> %v2, i32 0
  %v13 = shl i1 %v12, false
  %v14 = extractelement <4 x i1> %v2, i32 1
  %v15 = sub nuw i1 %v14, false
  %v16 = extractelement <4 x i1> %v2, i32 2
  %v17 = shl nuw i1 %v16, false
  %v18 = extractelement <4 x i1> %v2, i32 3
  %v19 = shl nuw i1 %v18, undef
  %v20 = insertelement <4 x i1> poison, i1 %v13, i32 0
  %v21 = insertelement <4 x i1> %v20, i1 %v15, i32 1
  %v22 = insertelement <4 x i1> %v21, i1 %v17, i32 2
  %v23 = insertelement <4 x i1> %v22, i1 %v19, i32 3
  %v24 = insertelement <4 x i1> <i1 poison, i1 true, i1 true, i1 true>, i1 %v9, i32 3
  %v25 = and <4 x i1> %v24, %v11
  %v26 = and <4 x i1> %v25, %v23
  ret <4 x i1> %v26
}

declare { i4, i1 } @llvm.sadd.with.overflow.i4(i4, i4)

define i9 @f16(i9 range(i9 0, -1) noundef %x0, i4 noundef %x1) {
entry:
  %v0 = call { i4, i1 } @llvm.sadd.with.overflow.i4(i4 %x1, i4 -1)
  %v1 = extractvalue { i4, i1 } %v0, 1
  %v2 = and i4 %x1, 3
  %v3 = shl nsw i4 %x1, %v2
  %v4 = extractvalue { i4, i1 } %v0, 0
  %v5 = lshr i9 %x0, 8
  %v6 = mul nsw i4 %v3, 0
  %v7 = ashr exact i4 %v6, 1
  %v8 = and i4 %v4, %v7
  %v9 = mul nuw i4 %v8, -1
  %v10 = xor i4 %v9, %v8
  %v11 = ashr exact i9 %v5, 4
  %v12 = zext nneg i1 %v1 to i9
  %v13 = zext i4 %v10 to i9
  %v14 = xor i9 %v12, %v13
  %v15 = xor i9 %v14, %v11
  ret i9 %v15
}

declare void @llvm.memset.p5.i64(ptr addrspace(5), i8, i64, i1)

define i8 @f17(i8 range(i8 0, 9) %x0, i8 noundef %x1, ptr addrspace(1) nonnull %p2, ptr addrspace(5) nonnull noundef align 4 %p3) {
entry:
  %v14 = alloca [4 x i8], align 1, addrspace(5)
  %v0 = icmp uge i8 %x0, %x1
  br i1 %v0, label %b2, label %b1

b2:
  br label %b1

b1:
  %v5 = phi i8 [ %x1, %entry ], [ 1, %b2 ]
  br label %b6

b6:
  %v10 = phi i8 [ %x0, %b1 ], [ %v19, %b7 ]
  %v11 = phi i8 [ 7, %b1 ], [ %v18, %b7 ]
  %v12 = icmp sgt i8 %v10, %v5
  br i1 %v12, label %b7, label %b8

b7:
  %v15 = zext nneg i8 %v10 to i64
  %v16 = and i64 %v15, 4
  call void @llvm.memset.p5.i64(ptr addrspace(5) %v14, i8 0, i64 %v16, i1 false)
  %v18 = add i8 %v11, %v5
  %v19 = add i8 %v10, 1
  br label %b6, !llvm.loop !0

b8:
  ret i8 %v11
}

define i16 @f18(i16 %x0, ptr addrspace(3) noundef %p1) {
entry:
  store i16 %x0, ptr addrspace(3) %p1, align 2
  %v1 = load i16, ptr addrspace(3) %p1, align 2
  %v2 = load i16, ptr addrspace(3) %p1, align 2
  %v3 = load i16, ptr addrspace(3) %p1, align 2
  %v4 = load i16, ptr addrspace(3) %p1, align 2
  call void @llvm.memset.p3.i64(ptr addrspace(3) %p1, i8 0, i64 16, i1 false)
  %v6 = add i16 %v1, %v2
  %v7 = sub i16 %v6, %v3
  %v8 = add i16 %v7, %v4
  ret i16 %v8
}

define i4 @f19(i4 noundef %x0, i4 noundef %x1, i4 noundef %x2, i1 noundef %x3, ptr noundef %p4, ptr noundef %p5) {
entry:
  %v0 = zext i4 %x2 to i64
  %v1 = and i64 %v0, 3
  %v2 = getelementptr i8, ptr %p4, i64 %v1
  %v3 = sext i4 %x1 to i64
  %v4 = and i64 %v3, 3
  %v5 = getelementptr inbounds i8, ptr %v2, i64 %v4
  %v6 = icmp eq ptr %v5, null
  %v7 = zext i1 %v6 to i4
  ret i4 %v7
}

declare i8 @llvm.smin.i8(i8, i8)

declare void @llvm.assume(i1)

define i64 @f20(i8 %x0, i8 range(i8 4, 3) %x1, i1 %x2) {
entry:
  %v0 = icmp ne i8 %x0, -4
  %v1 = zext i8 %x1 to i16
  %v2 = and i16 -18222, %v1
  %v3 = call i8 @llvm.smin.i8(i8 %x1, i8 73)
  %v4 = icmp ne i16 %v2, 146
  call void @llvm.assume(i1 %v4)
  %v6 = sext i1 %v0 to i64
  %v7 = zext i8 %v3 to i64
  %v8 = add i64 %v6, %v7
  ret i64 %v8
}

define i8 @f21(i16 range(i16 0, 16) %x0, i1 %x1) {
entry:
  %v0 = insertvalue { i16, i16 } zeroinitializer, i16 1, 0
  %v1 = insertvalue { i16, i16 } %v0, i16 %x0, 1
  %v2 = icmp slt i16 %x0, 1
  %v3 = or i1 %v2, %x1
  %v4 = icmp ugt i16 %x0, 0
  %v5 = sub i16 %x0, -2048
  %v6 = icmp ne i16 %v5, -1
  %v7 = icmp eq i16 %x0, 2048
  %v8 = xor i1 %v6, true
  %v9 = sext i1 %v7 to i16
  %v10 = select i1 %v8, i16 %v9, i16 %x0
  %v11 = select i1 %v4, i16 %v10, i16 -33
  %v12 = extractvalue { i16, i16 } %v1, 1
  %v13 = trunc i16 %v12 to i8
  %v14 = select i1 %v3, i8 %v13, i8 2
  %v15 = trunc i16 %v11 to i8
  %v16 = add i8 %v14, %v15
  ret i8 %v16
}

declare i64 @llvm.umin.i64(i64, i64)

declare { i64, i1 } @llvm.usub.with.overflow.i64(i64, i64)

declare i8 @llvm.fshr.i8(i8, i8, i8)

define i64 @f22(i8 noundef %x0, i64 noundef %x1) {
entry:
  %v0 = call i64 @llvm.umin.i64(i64 %x1, i64 -1)
  %v1 = call { i64, i1 } @llvm.usub.with.overflow.i64(i64 %v0, i64 9223372036854775807)
  %v2 = extractvalue { i64, i1 } %v1, 0
  %v3 = extractvalue { i64, i1 } %v1, 1
  %v4 = select i1 %v3, i64 %v2, i64 %v0
  %v5 = icmp ne i64 %v2, %v4
  %v6 = call noundef i8 @llvm.fshr.i8(i8 %x0, i8 %x0, i8 %x0)
  %v7 = and i8 %v6, -2
  %v8 = select i1 %v3, i64 %v2, i64 %v0
  %v9 = select i1 %v3, i64 -1, i64 %v8
  %v10 = zext i1 %v5 to i64
  %v11 = sext i8 %v7 to i64
  %v12 = or i64 %v10, %v11
  %v13 = or i64 %v12, %v9
  ret i64 %v13
}

define <2 x i1> @f23(<2 x i1> noundef %x0, <2 x i8> noundef %x1, i1 noundef %x2) {
entry:
  %v0 = xor <2 x i8> %x1, <i8 15, i8 15>
  %v1 = xor <2 x i8> %x1, %v0
  %v2 = and <2 x i8> %v1, <i8 -15, i8 -15>
  %v3 = icmp eq <2 x i8> %v2, <i8 -1, i8 7>
  %v4 = extractelement <2 x i1> %v3, i32 0
  %v5 = sub i1 %v4, false
  %v6 = extractelement <2 x i1> %v3, i32 1
  %v7 = sub i1 %v6, false
  %v8 = and i1 %v5, %v7
  %v9 = insertelement <2 x i1> <i1 false, i1 true>, i1 %v8, i32 1
  ret <2 x i1> %v9
}

define i16 @f24(i6 noundef %x0, i6 noundef %x1) {
entry:
  %v0 = zext i6 %x1 to i32
  %v1 = and i32 %v0, 15
  %v2 = add i32 %v1, %v1
  br label %b3

b3:
  %v5 = phi i32 [ %v1, %entry ], [ %v13, %b3 ]
  %v6 = phi i6 [ %x0, %entry ], [ %v12, %b3 ]
  %v7 = trunc i32 %v2 to i6
  %v8 = shl i32 %v5, 1
  %v9 = icmp uge i6 %v7, 1
  %v10 = select i1 %v9, i32 %v8, i32 1
  %v11 = trunc i32 %v10 to i6
  %v12 = sub i6 %v6, %v11
  %v13 = add nuw nsw i32 %v5, 1
  %v15 = icmp sle i32 %v13, %v2
  br i1 %v15, label %b3, label %b14

b14:
  %v17 = zext nneg i6 %v12 to i16
  ret i16 %v17
}

declare i7 @llvm.umin.i7(i7, i7)

define i7 @f25(i64 %x0, i7 noundef %x1, i7 noundef %x2, ptr noundef %p3) {
entry:
  %v0 = addrspacecast ptr %p3 to ptr addrspace(3)
  %v1 = call i7 @llvm.umin.i7(i7 %x1, i7 0)
  %v2 = add i7 %x1, 4
  call void @llvm.memset.p3.i64(ptr addrspace(3) %v0, i8 0, i64 4, i1 false)
  %v4 = sext i7 %v2 to i8
  call void @llvm.memset.p0.i64(ptr %p3, i8 %v4, i64 16, i1 false)
  ret i7 %v1
}

declare i16 @llvm.ushl.sat.i16(i16, i16)

declare i16 @llvm.uadd.sat.i16(i16, i16)

declare i16 @llvm.fshl.i16(i16, i16, i16)

define i8 @f26(i16 %x0) {
entry:
  %v0 = icmp uge i16 %x0, -20945
  %v1 = select i1 %v0, i16 %x0, i16 256
  %v2 = select i1 %v0, i16 257, i16 255
  %v3 = icmp ugt i16 %v1, 0
  %v4 = select i1 %v3, i16 %v2, i16 -512
  %v5 = call i16 @llvm.ushl.sat.i16(i16 %v4, i16 %v2)
  %v6 = call i16 @llvm.uadd.sat.i16(i16 %v5, i16 -4)
  %v7 = icmp eq i16 %v5, 16
  %v8 = select i1 %v7, i16 23344, i16 %v6
  %v9 = call i16 @llvm.fshl.i16(i16 %v8, i16 %v8, i16 3)
  %v10 = and i16 %v8, -32768
  %v11 = lshr i16 %v10, 15
  %v12 = trunc i16 %v9 to i8
  %v13 = trunc i16 %v11 to i8
  %v14 = or i8 %v12, %v13
  ret i8 %v14
}

define { i4, i64 } @f27(i64 %x0, i64 %x1, i4 %x2) {
entry:
  %v0 = icmp ugt i64 %x1, 0
  %v1 = sext i1 %v0 to i64
  %v2 = sub i64 %x1, %v1
  %v3 = insertvalue { i4, i64 } poison, i4 7, 0
  %v4 = insertvalue { i4, i64 } %v3, i64 64, 1
  %v5 = trunc i64 %v2 to i4
  %v6 = insertvalue { i4, i64 } %v4, i4 %v5, 0
  ret { i4, i64 } %v6
}

define i8 @f28(i8 range(i8 -4, -73) %x0, i8 noundef %x1, i8 range(i8 1, 9) noundef %x2, ptr captures(none) %p3, ptr %p4) {
entry:
  %v0 = icmp ne ptr %p4, null
  %v1 = getelementptr inbounds nuw i8, ptr %p3, i64 3
  %v2 = ptrtoaddr ptr %v1 to i64
  %v3 = zext i1 %v0 to i8
  %v4 = trunc nuw nsw i64 %v2 to i8
  %v5 = xor i8 %v3, %v4
  ret i8 %v5
}

@g1 = addrspace(1) global [4 x i32] [i32 1, i32 -2, i32 16909060, i32 0], align 8

declare ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1), i64)

define internal i16 @f29.helper(i16 %x0, ptr addrspace(3) noundef %p1) {
entry:
  %v0 = icmp sgt i16 %x0, 1
  br i1 %v0, label %b1, label %b2

b1:
  %v4 = add nsw i16 %x0, 0
  ret i16 %v4

b2:
  ret i16 0
}

declare void @llvm.memcpy.p5.p1.i64(ptr addrspace(5), ptr addrspace(1), i64, i1)

declare { i16, i1 } @llvm.sadd.with.overflow.i16(i16, i16)

define i16 @f29(i16 %x0, i1 %x1, ptr addrspace(5) %p2, ptr addrspace(3) %p3) {
entry:
  %v5 = alloca [8 x i8], align 4, addrspace(5)
  %v0 = call ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1) @g1, i64 -2)
  %v1 = load i64, ptr addrspace(1) %v0, align 8
  %v2 = select i1 %x1, ptr addrspace(5) null, ptr addrspace(5) %p2
  %v3 = icmp samesign ugt i64 0, %v1
  %v4 = call i16 @f29.helper(i16 %x0, ptr addrspace(3) %p3)
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) %v5, ptr addrspace(1) @g0, i64 8, i1 false)
  %v7 = call { i16, i1 } @llvm.sadd.with.overflow.i16(i16 %v4, i16 0)
  %v8 = extractvalue { i16, i1 } %v7, 0
  %v9 = extractvalue { i16, i1 } %v7, 1
  %v10 = load i16, ptr addrspace(5) %v2, align 1
  %v11 = select i1 %v3, i16 %v10, i16 0
  %v12 = xor i16 %v11, %v8
  %v13 = select i1 %v9, i16 %v12, i16 -1
  ret i16 %v13
}

declare i5 @llvm.scmp.i5.i5(i5, i5)

declare i5 @llvm.smax.i5(i5, i5)

define i1 @f30(i5 %x0, i5 %x1, i5 %x2) {
entry:
  %v0 = sub nuw i5 5, %x1
  %v1 = sub nsw i5 5, %x1
  %v2 = icmp uge i5 0, %v1
  call void @llvm.assume(i1 %v2)
  %v4 = call i5 @llvm.scmp.i5.i5(i5 %v0, i5 %x0)
  %v5 = icmp samesign ugt i5 %x2, %v4
  br i1 %v5, label %b6, label %b7

b7:
  %v9 = call i5 @llvm.scmp.i5.i5(i5 %v0, i5 %x0)
  %v10 = call i5 @llvm.smax.i5(i5 %v9, i5 -1)
  %v11 = select i1 %v5, i5 %v10, i5 1
  %v12 = call i5 @llvm.smax.i5(i5 %v10, i5 2)
  %v13 = sub i5 %v11, %v12
  br label %b6

b6:
  %v15 = phi i5 [ 0, %entry ], [ %v13, %b7 ]
  %v16 = trunc nuw nsw i5 %v15 to i1
  ret i1 %v16
}

declare { i8, i1 } @llvm.smul.with.overflow.i8(i8, i8)

define i32 @f31(i32 noundef %x0, i32 noundef %x1, i1 range(i1 -1, 0) noundef %x2, ptr addrspace(1) noundef captures(address) writeonly %p3, ptr noundef captures(address) %p4) {
entry:
  %v0 = getelementptr [32 x i8], ptr %p4, i64 0, i64 0
  %v1 = trunc i32 %x0 to i8
  call void @llvm.memset.p0.i64(ptr %v0, i8 %v1, i64 2, i1 false)
  %v3 = icmp ule i32 %x1, 0
  %v4 = select i1 %v3, i32 31, i32 %x1
  %v5 = trunc i32 %v4 to i1
  %v6 = addrspacecast ptr addrspace(1) %p3 to ptr
  %v7 = icmp sle i8 %v1, -2
  %v8 = addrspacecast ptr %v6 to ptr addrspace(5)
  br i1 %v5, label %b10, label %b9

b10:
  %v12 = addrspacecast ptr %v0 to ptr addrspace(5)
  %v13 = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %v1, i8 62)
  %v14 = extractvalue { i8, i1 } %v13, 0
  %v15 = extractvalue { i8, i1 } %v13, 1
  %v16 = load i32, ptr addrspace(5) %v12, align 4, !range !{i32 268435455, i32 -1}, !noundef !{}
  %v17 = zext i8 %v14 to i32
  %v18 = xor i32 %v16, %v17
  %v19 = select i1 %v15, i32 %v18, i32 0
  br label %b9

b9:
  %v21 = phi i32 [ 31, %entry ], [ %v19, %b10 ]
  %v22 = icmp uge ptr addrspace(5) %v8, null
  %v23 = sext i1 %v22 to i8
  %v24 = trunc i32 %v21 to i8
  %v25 = xor i8 %v23, %v24
  %v26 = select i1 %v7, i8 %v25, i8 1
  %v27 = zext i8 %v26 to i32
  ret i32 %v27
}

declare void @llvm.memcpy.p5.p5.i64(ptr addrspace(5), ptr addrspace(5), i64, i1)

declare void @llvm.memcpy.p3.p0.i64(ptr addrspace(3), ptr, i64, i1)

define noundef i8 @f32(i4 range(i4 0, -1) noundef %x0, ptr addrspace(3) noundef %p1, ptr noundef %p2, ptr addrspace(5) nonnull noundef %p3) {
entry:
  %v1 = alloca [16 x i8], align 4, addrspace(5)
  %v0 = and i4 %x0, -1
  call void @llvm.memcpy.p5.p5.i64(ptr addrspace(5) %v1, ptr addrspace(5) %p3, i64 16, i1 false)
  %v3 = sext i4 %v0 to i32
  %v4 = and i32 %v3, 3
  %v5 = getelementptr inbounds nuw [32 x i8], ptr addrspace(3) %p1, i32 0, i32 %v4
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) %v5, ptr %p2, i64 16, i1 false)
  %v7 = sext i4 %x0 to i8
  %v8 = insertvalue { i8, i8 } poison, i8 %v7, 0
  %v9 = insertvalue { i8, i8 } %v8, i8 %v7, 1
  %v10 = extractvalue { i8, i8 } %v9, 0
  ret i8 %v10
}

define ptr @f33(i8 range(i8 1, 8) %x0, i8 %x1, i8 %x2, ptr addrspace(1) writeonly %p3, ptr addrspace(1) %p4) {
entry:
  %v0 = icmp ugt i8 %x1, 16
  %v1 = or i1 %v0, %v0
  br label %b2

b2:
  %v6 = phi i8 [ 0, %entry ], [ %v15, %b3 ]
  %v7 = phi i8 [ -17, %entry ], [ %v14, %b3 ]
  %v8 = icmp slt i8 %v6, 16
  br i1 %v8, label %b3, label %b4

b3:
  %v10 = zext i8 %v6 to i64
  %v11 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 %v10
  %v12 = icmp ule i8 %x2, -17
  %v13 = zext i1 %v12 to i8
  %v14 = add i8 %v7, %v13
  %v15 = add i8 %v6, 2
  br label %b2, !llvm.loop !1

b4:
  %v17 = addrspacecast ptr addrspace(1) %p4 to ptr
  ret ptr %v17
}

define i64 @f34(i64 noundef %x0) {
entry:
  %v0 = sub i64 64, 32
  %v1 = shl i64 %x0, 32
  %v2 = lshr i64 %x0, %v0
  %v3 = or disjoint i64 %v1, %v2
  ret i64 %v3
}

declare i8 @llvm.cttz.i8(i8, i1)

define i8 @f35(i8 %x0, i8 %x1, i8 %x2, i1 %x3) {
entry:
  %v0 = icmp ult i8 %x2, 127
  switch i8 %x0, label %b1 [
    i8 63, label %b1
  ]

b1:
  %v6 = phi i8 [ %x1, %entry ], [ %x1, %entry ]
  %v7 = and i8 %v6, 7
  %v8 = shl nsw i8 %x0, %v7
  %v9 = call i8 @llvm.cttz.i8(i8 %v8, i1 false)
  %v10 = and i8 %v9, %v9
  %v11 = shl i8 %x2, 5
  %v12 = icmp ugt i8 127, %v10
  %v13 = sext i1 %v0 to i8
  %v14 = or i8 %v13, %v11
  %v15 = select i1 %v12, i8 %v14, i8 %x0
  ret i8 %v15
}

declare i32 @llvm.smax.i32(i32, i32)

define i32 @f36(i32 %x0) {
entry:
  %v0 = call i32 @llvm.smax.i32(i32 -4, i32 %x0)
  %v1 = mul nsw i32 %x0, 0
  %v2 = call i32 @llvm.abs.i32(i32 %v0, i1 false)
  %v3 = sub i32 -4, %v2
  %v4 = shl nuw nsw i32 %v3, 1
  %v5 = call i32 @llvm.abs.i32(i32 %v4, i1 false)
  %v6 = xor i32 %v5, %v4
  %v7 = xor i32 -667082441, %v6
  %v8 = lshr i32 %v3, 1
  %v9 = and i32 %v8, -667082441
  %v10 = sub nsw i32 3, %v9
  %v11 = xor i32 %v1, %v7
  %v12 = or i32 %v11, %v10
  ret i32 %v12
}

define i1 @f37(i32 noundef %x0, i32 noundef %x1) {
entry:
  %v0 = icmp samesign slt i32 %x1, -1
  %v1 = select i1 %v0, i32 %x0, i32 131072
  %v2 = shl nsw i32 %v1, 16
  %v3 = select i1 %v0, i32 %v2, i32 1
  %v4 = or disjoint i32 %v3, 384072844
  %v5 = and i32 %v4, 0
  %v6 = or disjoint i32 0, %v2
  call void @llvm.assume(i1 %v0)
  %v8 = sub i32 %v6, 0
  %v9 = icmp samesign sle i32 0, %v6
  %v10 = icmp ne i32 %v8, %v5
  %v11 = select i1 %v10, i32 0, i32 %v6
  %v12 = select i1 %v9, i32 %x0, i32 0
  %v13 = trunc nuw nsw i32 %v11 to i1
  %v14 = trunc nuw i32 %v12 to i1
  %v15 = xor i1 %v13, %v14
  ret i1 %v15
}

declare i8 @reads_arguments_returns.i8.p1.p0(ptr addrspace(1), ptr) memory(argmem: read) nounwind willreturn

declare i8 @any_returns.i8.p0.p0(ptr, ptr) nounwind willreturn

define i8 @f38(i8 %x0, i8 %x1, i8 %x2, ptr %p3, ptr addrspace(5) %p4) {
entry:
  %v0 = icmp ule i8 %x2, %x1
  %v1 = select i1 %v0, i8 0, i8 6
  %v2 = load i8, ptr addrspace(5) %p4, align 1
  %v3 = and i8 %v2, 7
  %v4 = shl i8 %x0, %v3
  %v5 = lshr i8 %v1, 4
  %v6 = load i8, ptr %p3, align 1
  %v7 = call i8 @reads_arguments_returns.i8.p1.p0(ptr addrspace(1) @g0, ptr %p3)
  %v8 = call i8 @any_returns.i8.p0.p0(ptr %p3, ptr %p3)
  %v9 = sub i8 %v4, %v5
  %v10 = sub i8 %v9, %v6
  %v11 = or i8 %v10, %v7
  %v12 = sub i8 %v11, %v8
  ret i8 %v12
}

define <1 x i8> @f39(<1 x i8> %x0, i1 %x1) {
entry:
  %v0 = or disjoint <1 x i8> %x0, <i8 -1>
  %v1 = bitcast <1 x i8> %v0 to <4 x i2>
  %v2 = xor <4 x i2> %v1, <i2 -1, i2 -1, i2 -1, i2 -1>
  %v3 = insertvalue { <1 x i8>, <1 x i8> } poison, <1 x i8> <i8 -1>, 0
  %v4 = insertvalue { <1 x i8>, <1 x i8> } %v3, <1 x i8> %x0, 1
  %v5 = shl <4 x i2> %v2, <i2 1, i2 1, i2 1, i2 1>
  %v6 = extractelement <4 x i2> %v5, i32 3
  %v7 = insertelement <4 x i2> %v5, i2 %v6, i32 0
  %v8 = extractelement <4 x i2> %v7, i32 0
  %v9 = extractelement <4 x i2> %v1, i32 0
  %v10 = xor i2 %v8, %v9
  %v11 = extractelement <4 x i2> %v7, i32 2
  %v12 = extractelement <4 x i2> %v1, i32 2
  %v13 = xor i2 %v11, %v12
  %v14 = extractelement <4 x i2> %v7, i32 2
  %v15 = extractelement <4 x i2> %v1, i32 2
  %v16 = xor i2 %v14, %v15
  %v17 = extractelement <4 x i2> %v7, i32 3
  %v18 = extractelement <4 x i2> %v1, i32 3
  %v19 = add i2 %v17, %v18
  %v20 = insertelement <4 x i2> poison, i2 %v10, i32 0
  %v21 = insertelement <4 x i2> %v20, i2 %v13, i32 1
  %v22 = insertelement <4 x i2> %v21, i2 %v16, i32 2
  %v23 = insertelement <4 x i2> %v22, i2 %v19, i32 3
  %v24 = extractvalue { <1 x i8>, <1 x i8> } %v4, 0
  %v25 = shufflevector <4 x i2> %v23, <4 x i2> <i2 -2, i2 -2, i2 -2, i2 -2>, <1 x i32> <i32 3>
  %v26 = zext <1 x i2> %v25 to <1 x i8>
  %v27 = sub <1 x i8> %v24, %v26
  ret <1 x i8> %v27
}

define noundef i8 @f40(i8 noundef %x0, i8 noundef %x1, i8 %x2) {
entry:
  %v0 = icmp ult i8 %x2, -1
  %v1 = select i1 %v0, i8 8, i8 %x1
  %v2 = shl i8 %x0, 1
  %v3 = icmp sle i8 %v1, %x1
  %v4 = select i1 %v3, i8 %x2, i8 %v1
  %v5 = sub nuw nsw i8 %v4, 44
  %v6 = add i8 %v2, %v5
  ret i8 %v6
}

define i1 @f41(i16 %x0) {
entry:
  %v0 = icmp ne i16 %x0, 128
  %v1 = select i1 %v0, i16 15, i16 -1
  %v2 = trunc nsw i16 %v1 to i1
  %v3 = and i16 %v1, 32767
  %v4 = and i16 %v1, %v1
  %v5 = sub i16 %v3, %v4
  %v6 = trunc nsw i16 %v5 to i1
  %v7 = and i1 %v2, %v6
  ret i1 %v7
}

define i64 @f42(i64 %x0, i64 %x1, i64 noundef %x2, ptr addrspace(5) noundef %p3, ptr addrspace(3) %p4) {
entry:
  %v0 = insertvalue [2 x i64] zeroinitializer, i64 %x2, 0
  %v1 = insertvalue [2 x i64] %v0, i64 %x0, 1
  %v2 = icmp sle i64 0, %x1
  %v3 = extractvalue [2 x i64] %v0, 1
  %v4 = extractvalue [2 x i64] %v1, 0
  %v5 = select i1 %v2, i64 %v4, i64 %x2
  %v6 = add i64 %v5, %v3
  ret i64 %v6
}

define i8 @f43(i8 %x0, i1 %x1, ptr addrspace(5) %p2) {
entry:
  %v0 = ashr exact i8 %x0, 1
  store i8 127, ptr addrspace(5) %p2, align 1
  store i8 0, ptr addrspace(5) %p2, align 1
  %v3 = ashr i8 %v0, %v0
  %v4 = and i8 %v3, 7
  %v5 = ashr i8 -2, %v4
  call void @llvm.memset.p5.i64(ptr addrspace(5) %p2, i8 8, i64 16, i1 false)
  %v7 = ashr i8 %v4, 5
  store i16 0, ptr addrspace(5) %p2, align 2
  %v9 = zext nneg i8 %v7 to i16
  %v10 = zext i8 %v5 to i16
  %v11 = or i16 %v9, %v10
  %v12 = trunc i16 %v11 to i8
  ret i8 %v12
}

declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)

define i32 @f44(i32 noundef %x0, i32 noundef %x1, ptr addrspace(1) noundef %p2) {
entry:
  %v0 = load i8, ptr addrspace(1) %p2, align 1
  %v1 = load i8, ptr addrspace(1) %p2, align 1
  %v2 = load i8, ptr addrspace(1) %p2, align 1
  %v3 = zext i8 %v1 to i32
  %v4 = load i32, ptr addrspace(1) %p2, align 4
  %v5 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v4, i32 %x1)
  %v6 = extractvalue { i32, i1 } %v5, 0
  %v7 = extractvalue { i32, i1 } %v5, 1
  %v8 = zext i8 %v0 to i32
  %v9 = sext i8 %v2 to i32
  %v10 = sub i32 %v8, %v9
  %v11 = xor i32 %v10, %v3
  %v12 = xor i32 %v11, %v6
  %v13 = zext i1 %v7 to i32
  %v14 = xor i32 %v12, %v13
  ret i32 %v14
}

define i1 @f45(i8 noundef %x0, ptr addrspace(5) nonnull noundef captures(none) readonly %p1) {
entry:
  %v1 = alloca i32, align 1, addrspace(5)
  %v0 = urem i8 %x0, 1
  store i32 -2, ptr addrspace(5) %v1, align 1
  %v3 = icmp ugt i8 %v0, 0
  %v4 = select i1 %v3, i8 %v0, i8 %x0
  %v5 = trunc i8 %v4 to i1
  ret i1 %v5
}

define <4 x i32> @f46(<4 x i32> %x0, <4 x i32> %x1, <4 x i32> %x2) {
entry:
  %v0 = ashr exact <4 x i32> %x2, %x2
  %v1 = sub nuw <4 x i32> <i32 32, i32 32, i32 32, i32 32>, <i32 1, i32 13, i32 1, i32 16>
  %v2 = shl nsw <4 x i32> %v0, <i32 1, i32 13, i32 1, i32 16>
  %v3 = lshr exact <4 x i32> %v0, %v1
  %v4 = or <4 x i32> %v2, %v3
  %v5 = sub <4 x i32> %v4, <i32 511, i32 511, i32 511, i32 511>
  %v6 = extractelement <4 x i32> %x0, i32 3
  switch i32 %v6, label %b8 [
    i32 -1, label %b8
    i32 -2, label %b7
  ]

b8:
  br label %b7

b7:
  %v13 = phi <4 x i32> [ <i32 0, i32 0, i32 0, i32 0>, %entry ], [ <i32 31, i32 31, i32 31, i32 31>, %b8 ]
  %v14 = xor <4 x i32> %v13, <i32 -1, i32 -1, i32 -1, i32 -1>
  %v15 = mul nuw nsw <4 x i32> %v14, <i32 0, i32 0, i32 0, i32 0>
  %v16 = mul <4 x i32> %v14, <i32 0, i32 0, i32 0, i32 0>
  %v17 = sub nuw <4 x i32> %v15, %v16
  %v18 = xor <4 x i32> %v5, %v17
  ret <4 x i32> %v18
}

declare i1 @llvm.amdgcn.is.shared(ptr)

define i8 @f47(i8 %x0, i8 range(i8 1, 5) %x1, ptr addrspace(3) noalias captures(address) %p2) {
entry:
  %v0 = addrspacecast ptr addrspace(3) %p2 to ptr
  %v1 = call i1 @llvm.amdgcn.is.shared(ptr %v0)
  %v2 = select i1 %v1, i8 %x0, i8 %x1
  %v3 = ashr i8 %v2, 4
  %v4 = select i1 %v1, ptr addrspace(3) null, ptr addrspace(3) %p2
  %v5 = icmp ule i8 %v3, 0
  %v6 = sext i1 %v5 to i8
  %v7 = ashr i8 %v6, 3
  %v8 = icmp samesign sgt i8 %x0, %v7
  call void @llvm.assume(i1 %v8)
  %v10 = icmp ne i8 %v6, 127
  %v11 = icmp ult ptr addrspace(3) %v4, null
  %v12 = zext nneg i1 %v11 to i8
  %v13 = select i1 %v10, i8 %v12, i8 %v2
  ret i8 %v13
}

declare i8 @llvm.sadd.sat.i8(i8, i8)

define i8 @f48(i8 noundef %x0, i8 noundef %x1) {
entry:
  %v0 = call i8 @llvm.sadd.sat.i8(i8 %x1, i8 1)
  %v1 = icmp slt i8 %v0, 8
  %v2 = icmp slt i8 %x0, %x1
  %v3 = or i1 %v1, %v2
  %v4 = icmp sle i8 %x0, 2
  %v5 = sub i8 %v0, -1
  %v6 = sub i8 %v0, -1
  %v7 = mul i8 %v5, %v6
  %v8 = select i1 %v3, i8 1, i8 %v7
  %v9 = select i1 %v4, i8 %v8, i8 %v8
  switch i8 %v9, label %b12 [
    i8 1, label %b12
    i8 0, label %b12
  ]

b12:
  br label %b10

b10:
  %v16 = phi i8 [ 1, %b12 ]
  ret i8 %v16
}

define i64 @f49(i64 range(i64 1, 8) noundef %x0, i64 noundef %x1, i1 range(i1 -1, 0) noundef %x2, ptr addrspace(3) noundef writeonly %p3, ptr addrspace(3) noundef align 2 dereferenceable(8) noalias captures(none) %p4) {
entry:
  %v0 = icmp eq i64 %x1, 0
  %v1 = icmp ne ptr addrspace(3) %p4, %p3
  %v2 = select i1 %v0, i1 true, i1 %v1
  %v3 = call { i64, i1 } @llvm.usub.with.overflow.i64(i64 %x0, i64 17592186044416)
  %v4 = extractvalue { i64, i1 } %v3, 0
  %v5 = extractvalue { i64, i1 } %v3, 1
  %v6 = icmp samesign ne i64 %v4, 0
  %v7 = lshr i64 %v4, 63
  %v8 = add i64 %x1, %v7
  %v9 = zext i1 %v2 to i64
  %v10 = select i1 %v5, i64 %v9, i64 3
  %v11 = zext i1 %v6 to i64
  %v12 = or i64 %v10, %v11
  %v13 = xor i64 %v12, %v8
  ret i64 %v13
}

define ptr @f50(i8 %x0, i32 range(i32 1, -1) %x1, i8 %x2, ptr addrspace(1) nonnull dereferenceable(16) %p3, ptr addrspace(5) noalias captures(none) %p4, ptr addrspace(3) nonnull align 2 dereferenceable(16) noalias captures(address) %p5) {
entry:
  %v0 = shl nsw i8 %x2, 3
  br label %b1

b1:
  %v5 = phi i32 [ %x1, %entry ], [ %v20, %b2 ]
  %v6 = phi i32 [ 1, %entry ], [ %v19, %b2 ]
  %v7 = icmp ne i32 %v5, %x1
  br i1 %v7, label %b2, label %b3

b2:
  %v9 = ashr i8 %v0, 0
  %v10 = icmp eq ptr addrspace(5) %p4, null
  %v11 = ptrtoint ptr addrspace(5) %p4 to i32
  %v12 = icmp sgt i32 %v11, 2097152
  %v13 = select i1 %v12, ptr addrspace(1) %p3, ptr addrspace(1) null
  %v14 = sext i8 %v9 to i32
  %v15 = zext nneg i1 %v10 to i32
  %v16 = add i32 %v14, %v15
  %v17 = load i32, ptr addrspace(1) %v13, align 1, !range !{i32 2147483647, i32 -2147483648}, !noundef !{}
  %v18 = xor i32 %v16, %v17
  %v19 = add i32 %v6, %v18
  %v20 = add i32 %v5, 1
  br label %b1

b3:
  %v22 = addrspacecast ptr addrspace(3) %p5 to ptr
  ret ptr %v22
}

declare void @reads_returns.void.i5(i5) memory(read) nounwind willreturn

define i1 @f51(i5 noundef %x0, i5 range(i5 0, -1) noundef %x1, i1 range(i1 -1, 0) noundef %x2, ptr nonnull noundef align 4 captures(address, read_provenance) %p3, ptr addrspace(1) nonnull noundef noalias readonly %p4) {
entry:
  %v0 = add i5 %x1, -3
  %v1 = icmp ugt i5 %v0, -1
  %v2 = icmp eq i5 %x1, -1
  %v3 = and i5 %x0, 4
  %v4 = icmp eq i5 %v3, 3
  %v5 = icmp ugt i5 %x0, 0
  %v6 = icmp ugt i5 %x0, %v0
  call void @reads_returns.void.i5(i5 range(i5 0, 3) noundef %v0)
  %v8 = icmp ne i5 %x0, %v0
  %v9 = add i5 %x0, %x1
  %v10 = trunc i5 %v9 to i1
  %v11 = and i1 %v8, %v10
  %v12 = select i1 %v6, i1 %v11, i1 true
  %v13 = zext i1 %v5 to i5
  %v14 = select i1 %v12, i5 %v13, i5 %v9
  %v15 = select i1 %v4, i5 -16, i5 %v14
  %v16 = sext i1 %v2 to i5
  %v17 = sub i5 %v16, %v15
  %v18 = select i1 %v1, i5 %v17, i5 -16
  %v19 = zext i5 %v18 to i32
  %v20 = and i32 %v19, 3
  %v21 = add i32 435583765, %v20
  %v23 = trunc i32 %v21 to i4
  br label %b22

b22:
  %v25 = phi i32 [ 435583765, %entry ], [ %v31, %b22 ]
  %v26 = phi i4 [ %v23, %entry ], [ %v30, %b22 ]
  %v27 = sub i32 %v25, -3
  %v28 = icmp eq i32 %v27, %v25
  %v29 = select i1 %v28, i32 0, i32 %v27
  %v30 = trunc i32 %v29 to i4
  %v31 = add i32 %v25, %v20
  %v33 = icmp sge i32 %v31, %v21
  br i1 %v33, label %b22, label %b32

b32:
  %v35 = trunc i4 %v26 to i1
  ret i1 %v35
}

define i1 @f52(i16 noundef %x0, i8 range(i8 0, 32) noundef %x1) {
entry:
  %v0 = icmp ult i8 %x1, 7
  %v1 = select i1 %v0, i8 -64, i8 0
  %v2 = mul i8 0, %v1
  %v3 = trunc nuw i16 %x0 to i4
  %v4 = trunc i8 %v2 to i1
  %v5 = trunc i4 %v3 to i1
  %v6 = or i1 %v4, %v5
  ret i1 %v6
}

define i1 @f53(i8 %x0, i8 %x1, i8 %x2, ptr %p3, ptr %p4) {
entry:
  %v0 = icmp sgt i8 %x1, 7
  %v1 = getelementptr inbounds i8, ptr %p4, i64 0
  %v2 = and i8 %x2, 8
  %v3 = and i8 %v2, 7
  %v4 = ashr i8 %v2, %v3
  %v5 = icmp samesign ugt i8 %x0, 0
  %v6 = load i8, ptr %v1, align 1
  %v7 = trunc i8 %v6 to i1
  %v8 = xor i1 %v0, %v7
  %v9 = trunc i8 %v4 to i1
  %v10 = or i1 %v8, %v9
  %v11 = and i1 %v10, %v5
  ret i1 %v11
}

define <1 x i8> @f54(<1 x i32> noundef %x0) {
entry:
  %v0 = and <1 x i32> <i32 3>, %x0
  %v1 = extractelement <1 x i32> %v0, i32 0
  %v2 = icmp eq i32 %v1, 1048576
  br i1 %v2, label %b4, label %b3

b4:
  %v6 = extractelement <1 x i32> %v0, i32 0
  %v7 = and i32 65, %v6
  %v8 = icmp sle i32 %v7, -1048577
  %v9 = select i1 %v8, i32 262144, i32 -2147483648
  %v10 = insertelement <1 x i32> <i32 -753567290>, i32 %v9, i32 0
  %v11 = trunc nuw <1 x i32> %v10 to <1 x i8>
  br label %b3

b3:
  %v13 = phi <1 x i8> [ <i8 64>, %entry ], [ %v11, %b4 ]
  ret <1 x i8> %v13
}

define i8 @f55(i8 %x0, i8 noundef %x1, i1 %x2, ptr addrspace(1) %p3, ptr addrspace(3) %p4) {
entry:
  %v0 = zext nneg i8 %x0 to i32
  %v1 = and i32 %v0, 15
  br label %b2

b2:
  %v4 = phi i32 [ %v1, %entry ], [ %v15, %b2 ]
  %v5 = phi i32 [ %v1, %entry ], [ %v14, %b2 ]
  %v6 = zext i32 %v4 to i64
  %v7 = getelementptr inbounds i16, ptr addrspace(1) %p3, i64 %v6
  %v8 = load i8, ptr addrspace(1) %v7, align 1
  %v9 = ashr i8 %x1, 4
  store i8 %x0, ptr addrspace(1) %v7, align 1
  %v11 = sext i8 %v8 to i32
  %v12 = sext i8 %v9 to i32
  %v13 = or i32 %v11, %v12
  %v14 = xor i32 %v5, %v13
  %v15 = add nsw i32 %v4, -1
  %v17 = icmp sgt i32 %v15, 0
  br i1 %v17, label %b2, label %b16, !llvm.loop !2

b16:
  %v19 = trunc nsw i32 %v14 to i8
  ret i8 %v19
}

declare void @llvm.memset.p1.i64(ptr addrspace(1), i8, i64, i1)

declare i32 @llvm.ssub.sat.i32(i32, i32)

define i1 @f56(i64 noundef %x0, ptr addrspace(1) noundef %p1) {
entry:
  %v23 = alloca i64, align 4, addrspace(5)
  %v0 = trunc i64 %x0 to i8
  call void @llvm.memset.p1.i64(ptr addrspace(1) %p1, i8 %v0, i64 16, i1 false)
  %v2 = zext i8 %v0 to i64
  %v3 = icmp uge i64 %v2, 64
  %v4 = select i1 %v3, ptr addrspace(1) null, ptr addrspace(1) %p1
  %v5 = and i64 %x0, 4
  call void @llvm.memset.p1.i64(ptr addrspace(1) %p1, i8 7, i64 %v5, i1 false)
  br i1 %v3, label %b9, label %b8

b9:
  %v11 = addrspacecast ptr addrspace(1) %v4 to ptr
  %v12 = trunc i64 %v5 to i32
  %v13 = call i32 @llvm.ssub.sat.i32(i32 %v12, i32 7)
  %v14 = icmp ne ptr %v11, null
  %v15 = zext i1 %v14 to i64
  %v16 = zext i32 %v13 to i64
  %v17 = or i64 %v15, %v16
  br label %b7

b8:
  %v19 = addrspacecast ptr addrspace(1) %v4 to ptr
  %v20 = trunc i64 %v5 to i32
  %v21 = call i32 @llvm.ssub.sat.i32(i32 %v20, i32 7)
  %v22 = icmp slt ptr null, %v19
  store i64 0, ptr addrspace(5) %v23, align 1
  %v25 = sext i32 %v21 to i64
  %v26 = select i1 %v22, i64 %v25, i64 0
  br label %b7

b7:
  %v28 = phi i64 [ %v17, %b9 ], [ %v26, %b8 ]
  %v29 = trunc i64 %v28 to i1
  ret i1 %v29
}

define i32 @f57(i32 range(i32 1, 32) noundef %x0, i32 noundef %x1, i1 noundef %x2) {
entry:
  %v0 = icmp samesign uge i32 %x0, %x1
  %v1 = and i1 %x2, %v0
  %v2 = select i1 %v0, i32 %x0, i32 739834663
  %v3 = icmp samesign ne i32 684813350, %v2
  %v4 = select i1 %v3, i32 %v2, i32 32
  %v5 = icmp sgt i32 %v4, 739834663
  %v6 = zext i1 %v1 to i32
  %v7 = select i1 %v5, i32 %v6, i32 -2147483648
  ret i32 %v7
}

define i1 @f58(i32 noundef %x0, i64 noundef %x1, i1 noundef %x2) {
entry:
  %v0 = sub i32 0, %x0
  %v1 = icmp sgt i32 %x0, 1
  %v2 = select i1 %v1, i32 %v0, i32 %x0
  %v3 = add nsw i32 %v2, 0
  %v4 = icmp eq i32 %v2, 0
  %v5 = or i32 131072, %v2
  switch i32 %v3, label %b9 [
    i32 2, label %b9
    i32 1, label %b8
    i32 0, label %b6
  ]

b9:
  br label %b6

b8:
  %v12 = icmp sgt i32 %v5, 0
  %v13 = sub i32 31, %v5
  %v14 = and i32 %v13, 0
  %v15 = icmp eq i32 %v14, 0
  %v16 = select i1 %v12, i1 false, i1 %v15
  %v17 = sext i1 %v16 to i64
  br label %b6

b6:
  %v19 = phi i64 [ %x1, %entry ], [ %x1, %b9 ], [ %v17, %b8 ]
  %v20 = trunc i64 %v19 to i32
  %v21 = select i1 %v4, i32 %v5, i32 %v20
  %v22 = trunc i32 %v21 to i1
  ret i1 %v22
}

define noundef i32 @f59(i32 range(i32 0, -1838705270) %x0, i32 noundef %x1, i32 range(i32 0, 33) noundef %x2, ptr addrspace(3) noundef align 2 noalias captures(none) writeonly %p3, ptr addrspace(5) dereferenceable(8) captures(address) readonly %p4) {
entry:
  %v0 = icmp sle i32 %x0, 1228131013
  br i1 %v0, label %b2, label %b3

b2:
  %v5 = zext i1 %v0 to i32
  %v6 = addrspacecast ptr addrspace(3) %p3 to ptr
  %v7 = addrspacecast ptr %v6 to ptr addrspace(1)
  %v8 = and i32 %x2, %v5
  %v9 = icmp eq ptr addrspace(1) %v7, null
  %v10 = zext i1 %v9 to i32
  %v11 = xor i32 %v10, %v8
  br label %b1

b3:
  %v13 = zext i1 %v0 to i32
  %v14 = or i32 %v13, -2147483648
  %v15 = zext i32 %v13 to i64
  %v16 = getelementptr inbounds i32, ptr addrspace(3) %p3, i32 0
  %v17 = getelementptr inbounds i32, ptr addrspace(3) %v16, i32 1
  %v18 = trunc i64 %v15 to i32
  %v19 = xor i32 %v14, %v18
  %v20 = icmp sge ptr addrspace(3) %v17, null
  %v21 = zext i1 %v20 to i32
  %v22 = sub i32 %v19, %v21
  br label %b1

b1:
  %v24 = phi i32 [ %v11, %b2 ], [ %v22, %b3 ]
  ret i32 %v24
}

!0 = distinct !{!0, !{!"llvm.loop.vectorize.enable", i1 true}, !{!"llvm.loop.vectorize.width", i32 2}, !{!"llvm.loop.interleave.count", i32 1}}
!1 = distinct !{!1, !{!"llvm.loop.vectorize.enable", i1 true}, !{!"llvm.loop.vectorize.width", i32 4}, !{!"llvm.loop.interleave.count", i32 1}}
!2 = distinct !{!2, !{!"llvm.loop.vectorize.enable", i1 true}, !{!"llvm.loop.vectorize.width", i32 4}, !{!"llvm.loop.interleave.count", i32 1}}
