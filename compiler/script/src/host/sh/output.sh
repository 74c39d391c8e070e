# Output. It waits in $out, in the escapes of printf's %b, until a line ends, much has gathered,
# another descriptor is written, input is needed or the program ends.
#
# In all these files $NAME is "name", where a variable such as failed3 is chosen by number:
# shellcheck cannot read arithmetic in which a name runs into an expansion.

#+ builtins
put() { printf %b "$1"; }
PATH=/dev/null printf '' 2>/dev/null || put() { print -n -- "$1"; }

out='' out_fd=1 FAILED=failed failed0=0 failed1=0 failed2=0
flush() {
  case $out in ?*) put "$out" >&$out_fd || m=$(($FAILED$out_fd = -5)) ;; esac
  out='' out_fd=$((out_fd == 2 ? 1 : out_fd))
}

host_print() { # FD TEXT...
  case $1 in "$out_fd") ;; *) flush; out_fd=$1 ;; esac
  shift
  out="$out$*"
  case $((out_fd == 2 || ${#out} > 999))"$*" in 1* | *'\n'* | *'\0012'*) flush ;; esac
}

host_put() { # FD BYTE
  case $1 in "$out_fd") ;; *) flush; out_fd=$1 ;; esac
  out=$out\\0$(($2 / 64))$(($2 / 8 % 8))$(($2 % 8))
  case $(($2 == 10 || $1 == 2 || ${#out} > 999)) in 1) flush ;; esac
  m=$(($PLACE$1 += 1)) #? sys_lseek
}

# Escapes into $text the bytes from $at up to address $1 or a byte equal to $2.
escape() {
  text=
  while :; do
    byte=$((at < $1 ? $M$((at & -4)) >> at % 4 * 8 & 255 : $2))
    case $byte in "$2") return ;; esac
    text=$text\\0$((byte / 64))$((byte / 8 % 8))$((byte % 8)) at=$((at + 1))
  done
}

host_write() { # FD ADDRESS COUNT
  at=$2
  while [ $at -lt $(($2 + $3)) ]; do
    escape $(($2 + $3 < at + 200 ? $2 + $3 : at + 200)) -1
    host_print $1 "$text"
  done
  m=$(($PLACE$1 += $3)) #? sys_lseek
}

host_put_string() { # FD ADDRESS
  case $2 in 0) host_print $1 '(null)'; return ;; esac
  at=$2
  while escape $((at + 200)) 0; [ "$text" ]; do host_print $1 "$text"; done
}

# The same for a string that has a cell for each byte.
host_put_cells() { # FD ADDRESS
  case $2 in 0) host_print $1 '(null)'; return ;; esac
  at=$2 text=
  while case $((byte = $M$at & 255)) in 0) break ;; esac; do
    text=$text\\0$((byte / 64))$((byte / 8 % 8))$((byte % 8)) at=$((at + 1))
    case $at in *00) host_print $1 "$text"; text= ;; esac
  done
  host_print $1 "$text"
}

# CONVERSION is the code of d, u, o, x or X, and PADDING of a space or 0. A negative WIDTH pads on
# the right.
host_put_number() { # FD VALUE CONVERSION WIDTH PADDING
  text='' sign='' count=0 value=$2 base=$(($3 == 111 ? 8 : ($3 == 100 || $3 == 117 ? 10 : 16)))
  case $3$2 in 100-*) sign=- count=1 value=$((0 - value)) ;; esac
  while
    byte=$value value=$(((value >> 1 & 2147483647) / (base / 2))) count=$((count + 1))
    byte=$((byte - value * base & 15))
    case $byte in ?) text=$byte$text ;; *) text=\\01$(($3 / 120 * 4))$((byte - 9))$text ;; esac
    [ $value != 0 ]
  do :; done
  while case $((count < $4 ? $5 : count < 0 - $4)) in
    0) break ;;
    1) text="$text " ;;
    32) sign=" $sign" ;;
    48) text=0$text ;;
  esac; do count=$((count + 1)); done
  host_print $1 "$sign$text"
}

host_failure() { R=$(($FAILED$1)); }

host_flush() {
  flush
  set -- $(($1 < 0 ? out_fd : $1))
  R=$(($FAILED$1)) m=$(($FAILED$1 = 0))
}

sys_write() {
  is_open $1 $writers || return
  host_write "$@"
  flush
  R=$(($FAILED$1 ? $FAILED$1 : $3)) m=$(($FAILED$1 = 0))
}

sys_exit() {
  flush
  exit $(($1 & 255))
}

host_fail() {
  host_print 2 "$1" '\n'
  exit 134
}
