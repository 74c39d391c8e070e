# Input. The bytes in hand for descriptor 3 are in3_1, in3_2 and so on up to number $end3; the
# program has taken $at3 of them. Each way of reading appends bytes of its standard input there.

# For shells whose `read` can deliver a NUL.
read_bytes() {
  while read_byte; do
    byte=${bytes%%"${byte:-NUL}"*}
    count=$((count + 1)) byte=$(($IN${fd}_$count = ${#byte} + 1 & 255))
    case $((byte == 10 || count == 256)) in 1) return ;; esac
  done
}

# For terminals, and where nothing better is at hand.
read_line() {
  eval "text=\$line$fd"
  [ "$text" ] || { read -r text && text=$text$newline; }
  take_text
  eval "line$fd=\$text"
}

newline=$(put '\n.') newline=${newline%.}

# od alone would wait for the end of a pipe.
od_input() {
  if [ -f "$name" ]; then tool od -An -v -tu1 -N 2048
  elif tool dd </dev/null; then tool dd bs=2048 count=1 | tool od -An -v -tu1
  else tool od -An -v -tu1
  fi
}

reader=read_line
for options in '-N 1' "-d '' -n 1" '-k 1 -u 0'; do
  eval "read_byte() { read -r $options byte; }"
  { put '\0000x' | { read_byte && read_byte && [ "$byte" = x ]; }; } 2>/dev/null && reader=read_bytes && break
done
[ $reader = read_line ] && tool od </dev/null >/dev/null && reader=read_od
read_od() { take_od od_input; }

#= END
AT=at END=end name0=/dev/stdin line0='' at0=0 end0=0
# Replaces the bytes in hand. R is their number, or an error.
fill() {
  flush
  fd=$1 count=0 R=-21
  eval "name=\$name$1"
  [ ! -d "$name" ] || return
  m=$(($PLACE$1 += $END$1)) #? sys_lseek
  ! take_block || return #? sys_lseek
  if [ -t $1 ]; then read_line; else $reader; fi <&$1
  m=$(($AT$1 = 0)) R=$(($END$1 = count))
}

host_get() { # FD
  case $(($AT$1 < $END$1)) in 0) fill $1; [ $R -gt 0 ] || { R=$((R ? R : -4096)); return; } ;; esac
  R=$(($IN$1_$(($AT$1 += 1))))
}

host_getchar() {
  case $((at0 < end0)) in 0) fill 0; [ $R -gt 0 ] || { R=-1; return; } ;; esac
  R=$((${IN}0_$((at0 += 1))))
}

sys_read() {
  is_open $1 $readers || return
  R=$(($END$1 - $AT$1))
  [ $R != 0 ] || [ $3 = 0 ] || fill $1
  fd=$1 at=$2 R=$((R < $3 || $3 < 0 ? R : $3))
  [ $R -le 0 ] || { unpack $(($AT$1)) $R; m=$(($AT$1 += R)); }
}
