; Stands in for `opt -S` in the bundled LLVM:  lli opt.ll -passes=PIPELINE [OPTION...] <in.ll >out.ll
; The options are those of LLVM's libraries. BundledLlvm appends @register_targets.

@error = private constant [16 x i8] c"opt: error: %s\0A\00"
@broken_input = private constant [37 x i8] c"opt: error: input module is broken!\0A\00"
@broken_output = private constant [55 x i8] c"LLVM ERROR: Broken module found, compilation aborted!\0A\00"
@text = private constant [3 x i8] c"%s\00"
@empty = private constant [1 x i8] zeroinitializer

define i32 @main(i32 %argc, ptr %argv) {
  %slot = alloca ptr
  %message = alloca ptr
  call void @register_targets()
  %rest = getelementptr ptr, ptr %argv, i32 1
  %count = sub i32 %argc, 1
  call void @LLVMParseCommandLineOptions(i32 %count, ptr %rest, ptr @empty)
  %option = load ptr, ptr %rest
  %pipeline = getelementptr [8 x i8], ptr %option, i32 1

  %unread = call i32 @LLVMCreateMemoryBufferWithSTDIN(ptr %slot, ptr %message)
  call void @reject_if(i32 %unread, ptr %message)
  %buffer = load ptr, ptr %slot
  %context = call ptr @LLVMContextCreate()
  %unparsed = call i32 @LLVMParseIRInContext(ptr %context, ptr %buffer, ptr %slot, ptr %message)
  call void @reject_if(i32 %unparsed, ptr %message)
  %module = load ptr, ptr %slot
  call void @verify(ptr %module, ptr @broken_input)

  %machine = call ptr @machine(ptr %module)
  %options = call ptr @LLVMCreatePassBuilderOptions()
  %failure = call ptr @LLVMRunPasses(ptr %module, ptr %pipeline, ptr %machine, ptr %options)
  %ran = icmp eq ptr %failure, null
  br i1 %ran, label %print, label %refused

refused:
  %why = call ptr @LLVMGetErrorMessage(ptr %failure)
  call i32 (i32, ptr, ...) @dprintf(i32 2, ptr @error, ptr %why)
  ret i32 1

print:
  call void @verify(ptr %module, ptr @broken_output)
  %output = call ptr @LLVMPrintModuleToString(ptr %module)
  call i32 (i32, ptr, ...) @dprintf(i32 1, ptr @text, ptr %output)
  ret i32 0
}

; The machine for the module's triple, or null. Like opt, gives its data layout to a module that has none.
define ptr @machine(ptr %module) {
  %slot = alloca ptr
  %triple = call ptr @LLVMGetTarget(ptr %module)
  %status = call i32 @LLVMGetTargetFromTriple(ptr %triple, ptr %slot, ptr null)
  %known = icmp eq i32 %status, 0
  br i1 %known, label %create, label %none

none:
  ret ptr null

create:
  %target = load ptr, ptr %slot
  %machine = call ptr @LLVMCreateTargetMachine(ptr %target, ptr %triple, ptr @empty, ptr @empty, i32 2, i32 0, i32 0)
  %layout = call ptr @LLVMGetDataLayoutStr(ptr %module)
  %first = load i8, ptr %layout
  %absent = icmp eq i8 %first, 0
  br i1 %absent, label %adopt, label %done

adopt:
  %own = call ptr @LLVMCreateTargetDataLayout(ptr %machine)
  call void @LLVMSetModuleDataLayout(ptr %module, ptr %own)
  br label %done

done:
  ret ptr %machine
}

define void @verify(ptr %module, ptr %complaint) {
  ; The action 1 prints what is wrong.
  %broken = call i32 @LLVMVerifyModule(ptr %module, i32 1, ptr null)
  call void @exit_if(i32 %broken, ptr %complaint, ptr null)
  ret void
}

define void @reject_if(i32 %failed, ptr %message) {
  %why = load ptr, ptr %message
  call void @exit_if(i32 %failed, ptr @error, ptr %why)
  ret void
}

define void @exit_if(i32 %failed, ptr %format, ptr %argument) {
  %fine = icmp eq i32 %failed, 0
  br i1 %fine, label %return, label %exit

return:
  ret void

exit:
  call i32 (i32, ptr, ...) @dprintf(i32 2, ptr %format, ptr %argument)
  call void @_exit(i32 1)
  unreachable
}

declare i32 @dprintf(i32, ptr, ...)
declare void @_exit(i32)
declare ptr @LLVMContextCreate()
declare i32 @LLVMCreateMemoryBufferWithSTDIN(ptr, ptr)
declare ptr @LLVMCreatePassBuilderOptions()
declare ptr @LLVMCreateTargetDataLayout(ptr)
declare ptr @LLVMCreateTargetMachine(ptr, ptr, ptr, ptr, i32, i32, i32)
declare ptr @LLVMGetDataLayoutStr(ptr)
declare ptr @LLVMGetErrorMessage(ptr)
declare ptr @LLVMGetTarget(ptr)
declare i32 @LLVMGetTargetFromTriple(ptr, ptr, ptr)
declare void @LLVMParseCommandLineOptions(i32, ptr, ptr)
declare i32 @LLVMParseIRInContext(ptr, ptr, ptr, ptr)
declare ptr @LLVMPrintModuleToString(ptr)
declare ptr @LLVMRunPasses(ptr, ptr, ptr, ptr)
declare void @LLVMSetModuleDataLayout(ptr, ptr)
declare i32 @LLVMVerifyModule(ptr, i32, ptr)
