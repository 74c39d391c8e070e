/* The code that C cannot express: the entry point, system calls and setjmp.
   A function here is emitted only if the program uses it and has none. */

enum { JMP_ECX = 0xffe1 };

/* Starts the function if it is needed. Its first argument is at ebp + 8. */
int start_stub(char *name) {
  struct Object *function = external_object(name_for(name));
  if (!function->first_path || function->definition != UNDEFINED) return 0;
  define_object(function, STRONG, CODE_ADDRESS + code_size);
  emit(ENTER_FRAME);
  return 1;
}

/* The kernel takes its arguments in ebx, ecx, edx, esi, edi and ebp. */
void finish_system_call(int first_argument, int count) {
  for (int i = 0; i < count; i++) emit_based(LOAD, "312675"[i] - '0', EBP, first_argument + 4 * i);
  emit(SYSTEM_CALL);
  emit((POP + EBP) * 256 + RET);
}

void emit_system_call(char *name, int number, int count) {
  if (!start_stub(name)) return;
  emit_with_word(MOV_CONSTANT + EAX, number);
  finish_system_call(8, count);
}

/* A jump buffer holds setjmp's own ebp, its caller's, and the return address. */
void emit_jump_functions(void) {
  if (start_stub("__setjmp")) {
    emit_based(LOAD, ECX, EBP, 8);
    emit_based(STORE, EBP, ECX, 8);
    emit_registers(LOAD, EAX, EBP);
    emit_copy(8);
    emit(ZERO_EAX);
    emit((POP + EBP) * 256 + RET);
  }
  if (start_stub("__longjmp")) {
    emit_based(LOAD, EDX, EBP, 8);
    emit_based(LOAD, EAX, EBP, 12);
    emit_based(LOAD, EBP, EDX, 0);
    emit_based(LOAD, ECX, EDX, 4);
    emit_based(LOAD, EDX, EDX, 8);
    emit_based(LEA, ESP, EDX, 8);
    emit(JMP_ECX);
  }
}

/* Calls the runtime with the kernel's stack, or without one, main and exit. */
void emit_entry(void) {
  struct Object *runtime = external_object(name_for("__sprout_start"));
  if (runtime->definition > OPTIONAL) {
    emit(PUSH + ESP);
    emit_call(runtime);
  } else {
    emit(POP + EAX);
    emit((PUSH + ESP) * 256 + PUSH + EAX);
    emit_call(external_object(name_for("main")));
    emit(PUSH + EAX);
    emit_call(external_object(name_for("exit")));
  }
}

void emit_stubs(void) {
  emit_system_call("exit", SYS_EXIT, 1);
  emit_system_call("read", SYS_READ, 3);
  emit_system_call("write", SYS_WRITE, 3);
  emit_system_call("open", SYS_OPEN, 3);
  emit_system_call("close", SYS_CLOSE, 1);
  if (start_stub("__syscall")) {
    emit_based(LOAD, EAX, EBP, 8);
    finish_system_call(12, 6);
  }
  emit_jump_functions();
  if (start_stub("__sprout_constructors")) emit(LEAVE * 256 + RET);
  if (start_stub("__sprout_destructors")) emit(LEAVE * 256 + RET);
}
