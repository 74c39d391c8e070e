# Output. It waits in $out, in the escapes of printf's %b, until a line ends, much has gathered,
# another descriptor is written, input is needed or the program ends.
#
# In all these files $NAME is "name", where a variable such as end3 is chosen by number:
# shellcheck cannot read arithmetic in which a name runs into an expansion.

#+ builtins
put() { printf %b "$1"; } # prints text that has escapes; mksh has only print built in
PATH=/dev/null printf '' 2>/dev/null || put() { print -n -- "$1"; }
{ PATH=/dev/null printf '' || PATH=/dev/null print -n ''; } 2>/dev/null ||
  { echo 'this script needs printf or print built in' >&2; exit 134; } # as after SIGABRT

out='' out_fd=1 failed=0 # a bit for each descriptor that has lost output
flush() {
  case $((named >> out_fd & 1))$out in 1?*) send_to_file ;; esac #? add_descriptor
  case $out in ?*) put "$out" >&$out_fd || failed=$((failed | 1 << out_fd)) ;; esac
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
  case $(($2 == 10 && $1 == 1 || $1 == 2 || ${#out} > 599)) in 1) flush ;; esac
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
}

host_put_string() { # FD ADDRESS
  case $2 in 0) host_print $1 '(null)'; return ;; esac
  at=$2
  while escape $((at + 200)) 0; [ "$text" ]; do
    host_print $1 "$text"
  done
}

# The same for a string that has a cell for each byte.
host_put_cells() { # FD ADDRESS
  case $2 in 0) host_print $1 '(null)'; return ;; esac
  at=$2 text=
  while case $((byte = $B$at & 255)) in 0) break ;; esac; do
    text=$text\\0$((byte / 64))$((byte / 8 % 8))$((byte % 8)) at=$((at + 1))
    case $at in *00) # a long text is slow to add to
      host_print $1 "$text"
      text=
    esac
  done
  host_print $1 "$text"
}

# CONVERSION is the code of d (100), u (117), o (111), x (120) or X (88), and PADDING of a
# space (32) or 0 (48). A negative WIDTH pads on the right.
host_put_number() { # FD VALUE CONVERSION WIDTH PADDING
  text='' sign='' count=0 value=$2
  case $3 in
    111) base=8 ;;
    100 | 117) base=10 ;;
    *) base=16 ;;
  esac
  case $3$2 in 100-*) sign=- count=1 value=$((0 - value)) ;; esac
  while
    # Halving the value and the base divides it as unsigned.
    byte=$value
    value=$(((value >> 1 & 2147483647) / (base / 2)))
    byte=$((byte - value * base & 15))
    case $byte in
      ?) text=$byte$text ;;
      *) text=\\01$(($3 / 120 * 4))$((byte - 9))$text ;; # A is 0101 in octal, and a is 0141
    esac
    count=$((count + 1))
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

# A shell does not tell why a write failed.
host_flush() { # FD, or -1 for all
  flush
  R=$((failed & ($1 < 0 ? -1 : 1 << ($1 & 15))))
  case $R in 0) return ;; esac
  failed=$((failed ^ R))
  R=-28 # ENOSPC
  [ ! -p /dev/fd/$1 ] || R=-32 # EPIPE
  R=$((failure ? failure : R)) failure=0 #? connect
}

sys_write() {
  is_open $1 $writers || return
  host_write "$@"
  host_flush $1
  R=$((R ? R : $3))
}

sys_exit() {
  flush
  exit $(($1 & 255))
}

host_fail() { # MESSAGE
  flush #? flush
  put "$1\\n" >&2
  exit 134 # as after SIGABRT
}
