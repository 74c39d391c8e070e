# Standard output from code that can run many times. It is added to $out, which the caller has made
# sure is standard output's. sh/output.rs prints the simplest cases in place.

#= host_say host_say_byte host_claim host_spill
#+ LC_ALL
HOLD=300 # the most of $out that a loop keeps back
[ ! -t 1 ] || HOLD=0
trap flush EXIT

host_say_string() { # ADDRESS
  case $((at = $1)) in 0) out=$out'(null)'; return ;; esac
  while case $((byte = $M$((at & -4)) >> at % 4 * 8 & 255)) in 0) break ;; esac; do
    out=$out\\0$((byte / 64))$((byte / 8 % 8))$((byte % 8))
    case $((at += 1)) in *000) flush ;; esac
  done
}

# Prints a string that has a cell for each byte.
host_say_cells() { # ADDRESS
  case $((at = $1)) in 0) out=$out'(null)'; return ;; esac
  while case $((byte = $B$at & 255)) in 0) break ;; esac; do
    out=$out\\0$((byte / 64))$((byte / 8 % 8))$((byte % 8)) at=$((at + 1))
  done
}

host_say_number() { # FORMAT VALUE
  case $1 in
    *d) printf "%b$1" "$out" $2 ;;
    *) printf "%b$1" "$out" $(($2 & 4294967295)) ;;
  esac || failed=$((failed | 2))
  out=
}
PATH=/dev/null printf '' 2>/dev/null || host_say_number() {
  case $1 in *d) byte=100 ;; *u) byte=117 ;; *o) byte=111 ;; *x) byte=120 ;; *) byte=88 ;; esac
  text=${1#%} text=${text%?}
  case $text in
    0*) host_put_number 1 $2 $byte ${text#0} 48 ;;
    *) host_put_number 1 $2 $byte ${text:-0} 32 ;;
  esac
}
