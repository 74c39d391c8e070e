# The stack of --frames-in-memory, and calls of the user's own functions.

# The top words are one string, and each 64 below them another.
stack='' stack_size=0
host_push() {
  case $((stack_size % 64)) in 0)
    [ $stack_size -lt 4000000 ] || host_fail 'stack overflow' # before memory runs out
    eval "stack$stack_size=\$stack"
    stack=
  esac
  stack="$1 $stack" stack_size=$((stack_size + 1))
}
host_pop() {
  R=${stack%% *} stack=${stack#* } stack_size=$((stack_size - 1))
  case $stack in '') eval "stack=\$stack$stack_size" ;; esac
}

# Runs a function from a host file in the shell's usual state, and wraps its result.
host_call() { # FUNCTION ARGUMENT...
  flush #? flush
  forget_input $regular #? PLACE
  R=0
  set +f
  unset IFS
  "$@"
  set -f
  IFS='' R=$(((R + 0) << 32 >> 32))
}
