# Positions in regular files. Descriptor 3 is at $place3 + $at3, or at an end that has not been
# measured if $place3 is -1. A shell cannot seek, so it opens the file anew and has dd move on from
# the start. $how3 tells how it is open: 0 to read, 1 to read and write, 2 to append, or -1 if it is
# in the wrong place. In $flags3, 1024 is O_APPEND.

#= FLAGS HOW
PLACE=place FLAGS=flags HOW=how

# Gives back what has been read ahead, as the files may change.
forget_input() { # SET
  for each in 0 1 2 3 4 5 6 7 8 9; do
    [ $(($1 >> each & 1)) = 1 ] || continue
    eval "[ \"\$at$each\$line$each\" = \$end$each ] || how$each=-1"
    eval "place$each=\$((place$each + at$each)) line$each='' at$each=0 end$each=0"
  done
}

# Makes the shell's descriptor fit to read or write at the program's position, or sets $failure.
failure=0
connect() { # FD WRITES
  set -- $1 $(($FLAGS$1 & 1024 ? $2 * 2 : writers >> $1 & 1)) # O_APPEND; the new value of $how
  case $(($HOW$1)) in $2) return ;; esac
  case $2 in
    0) how='<' m=0 ;; # O_RDONLY
    1) how='<>' m=2 ;; # O_RDWR
    2) how='>>' m=1 ;; # O_WRONLY
  esac
  eval "name=\$name$1"
  check_open "$name" $m 2>/dev/null || { failure=-$?; return 1; }
  eval "exec $1$how\"\$name\""
  if [ $2 != 2 ] && ! skip_to $(($PLACE$1)) <&$1 2>/dev/null; then
    [ $((writers >> $1 & 1)) = 0 ] || { failure=-38; return 1; } # ENOSYS
    m=$(($AT$1 += $PLACE$1)) m=$(($PLACE$1 = 0))
  fi
  m=$(($HOW$1 = $2))
}

# Where appending has left $out_fd.
find_end() {
  [ $((regular >> out_fd & 1 && $PLACE$out_fd < 0)) = 1 ] || return
  eval "size_of \"\$name$out_fd\"" 2>/dev/null && m=$(($PLACE$out_fd = reply))
}

# Each byte in $out has five characters.
send_to_file() {
  case $((shared >> out_fd & 1)) in 1) forget_input $shared ;; esac
  { [ $((regular >> out_fd & 1)) = 0 ] || connect $out_fd 1; } &&
    { put "$out" 2>/dev/null; } >&$out_fd || failed=$((failed | 1 << out_fd))
  m=$(($PLACE$out_fd = $FLAGS$out_fd & 1024 ? -1 : $PLACE$out_fd + ${#out} / 5)) # O_APPEND
  out=
  find_end #? sys_lseek
}

# Without dd, it reads its way to the position.
fill_from_file() {
  connect $1 0 || { R=$failure failure=0; return; }
  while :; do
    m=$(($PLACE$1 += $END$1)) m=$(($AT$1 -= $END$1))
    read_more $1
    [ $R -gt 0 ] || return
    R=$((R - $AT$1))
    [ $R -le 0 ] || return
  done
}

#= seekable_input
#+ PLACE END
# Only Linux can open standard input anew, and tell where it stands.
if [ -f /proc/self/fd/0 ] && { read -r text </proc/self/fdinfo/9; } 9<&0 2>/dev/null; then
  name0=/proc/self/fd/0 place0=${text##*[!0-9]} flags0=0 how0=0 regular=1
fi

move_to() { eval "place$1=$2 how$1=-1 line$1='' at$1=0 end$1=0"; }

# Without wc, a file that is only read is read to its end.
measure() {
  ask size_of "$name" && R=$reply && return
  [ $((R == -38 && writers >> $1 & 1 ^ 1)) = 1 ] || return # ENOSYS
  move_to $1 0
  while fill $1; [ $R -gt 0 ]; do m=$(($AT$1 = $END$1)); done
  [ $R = 0 ] && R=$(($PLACE$1))
}

#+ seekable_input
sys_lseek() { # FD OFFSET WHENCE
  is_open $1 $((readers | writers)) || return
  [ $(((named | 1) >> $1 & 1)) = 1 ] && eval "name=\$name$1" || name=
  if [ $((regular >> $1 & 1)) = 0 ]; then
    [ -c "$name" ] && [ ! -t $1 ] || R=-29 # ESPIPE
    return
  fi
  flush
  case $3.$(($PLACE$1)) in # SEEK_SET is 0, SEEK_CUR 1 and SEEK_END 2
    0.*) R=0 ;;
    1.-1 | 2.*) measure $1 || return ;;
    1.*) R=$(($PLACE$1 + $AT$1)) ;;
    *) R=-22; return ;; # EINVAL
  esac
  R=$(((R + $2) << 32 >> 32))
  if [ $R -lt 0 ]; then R=$(($2 < 0 ? -22 : -75)) # EINVAL, EOVERFLOW
  elif [ $((R >= $PLACE$1 && R - $PLACE$1 <= $END$1)) = 1 ]; then m=$(($AT$1 = R - $PLACE$1))
  else move_to $1 $R
  fi
}
