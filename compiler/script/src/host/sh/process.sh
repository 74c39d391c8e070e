# Other processes, and what the system says about this one.

host_time() { ask tell_time && R=$((reply << 32 >> 32)); }

host_pid() { R=$$; }

host_identity() { ask tell_identity $1 $2 && R=$((reply << 32 >> 32)); }

host_sleep() { ask pause_for $1 $2; }

piped=0 # the descriptors from popen

#! sh
#! what the program passes to sh
# Replaces a subshell by the command. The script may have overwritten exported variables, so they
# are set again, from C's array if there is one. That can overwrite any variable but the arguments.
become_command() { # COMMAND ENVIRONMENT
  for each in 0 1 2 3 4 5 6 7 8 9; do
    [ $((piped >> each & 1)) = 0 ] || eval "exec $each>&-"
  done
  slot=$2
  text_at $1 || exit 127
  reply=$text
  eval "set -- $environment_list ="
  [ $slot != 0 ] || eval "set -- \"\$@\" $environment_list"
  while [ $slot != 0 ] && [ $(($M$slot)) != 0 ]; do
    text_at $(($M$slot))
    set -- "$@" "$text"
    slot=$((slot + 4))
  done
  set -- "$@" "$reply"
  while [ "$1" != = ]; do command unset "${1%%=*}"; shift; done 2>/dev/null
  while shift; [ $# != 1 ]; do
    case ${1%%=*} in '' | [0-9]* | *[!A-Za-z0-9_]*) continue ;; esac
    command unset "${1%%=*}"
    command export "$1"
  done 2>/dev/null
  exec /bin/sh -c -- "$1" sh
}

# A command may change an open file, or take its name. So each descriptor is put in its place, with
# nothing read ahead. The command shares the position in a file that has become a standard stream.
watched=0
before_command() {
  forget_input $regular
  for fd in 0 1 2 3 4 5 6 7 8 9; do
    [ $((regular >> fd & 1)) = 1 ] || continue
    [ $(($HOW$fd)) != -1 ] || connect $fd $((writers >> fd & 1))
    eval "identify \"\$name$fd\"; identity$fd=\$reply" 2>/dev/null
    case $fd in 1 | 2) m=$(($FLAGS$fd |= 1024)) m=$(($PLACE$fd = -1)) ;; esac # O_APPEND
  done
  watched=$regular
}

# A file that has lost its name goes on as if it were a pipe.
after_command() {
  for fd in 0 1 2 3 4 5 6 7 8 9; do
    [ $(((watched & regular) >> fd & 1)) = 1 ] || continue
    eval "identify \"\$name$fd\"" 2>/dev/null
    eval "[ \"\$reply\" = \"\$identity$fd\" ] || regular=$((regular ^ 1 << fd)) name$fd="
  done
  shared=$((shared & regular))
  forget_input $regular
}

# The shell would report a command that a signal ends.
host_system() { # COMMAND ENVIRONMENT
  flush
  before_command #? PLACE
  { (exec 2>&9 9>&-; become_command $1 $2); R=$?; } 9>&2 2>/dev/null
  after_command #? PLACE
}

# A command in the background gets no standard input unless it is given one by another descriptor.
host_popen() { # COMMAND ENVIRONMENT WRITES
  flush
  before_command
  need_temp_dir && find_descriptor || return
  name=$temp_dir/$fd
  ask attempt tool mkfifo "$name" || return
  if [ $3 = 0 ]; then { (exec <&9 9<&- >"$name"; become_command $1 $2) & } 9<&0
  else (exec <"$name"; become_command $1 $2) &
  fi
  eval "child$fd=\$!"
  add_descriptor $3
  piped=$((piped | 1 << fd))
}

# Follows the closing of the descriptor.
host_wait() {
  is_open $1 $piped || { R=-10; return; } # ECHILD
  piped=$((piped & ~(1 << $1)))
  eval "wait \$child$1" 2>/dev/null
  R=$?
  after_command
}
