# Input. The bytes in hand for descriptor 3 are in3_1, in3_2 and so on up to number $end3; the
# program has taken $at3 of them. Each way of reading appends bytes of its standard input there.

# For shells whose `read` can deliver a NUL.
read_bytes() {
  while read_byte; do
    byte=${bytes%%"${byte:-NUL}"*}
    count=$((count + 1)) byte=$(($IN${fd}_$count = ${#byte} + 1 & 255))
    case $((byte == 10 || count == 256)) in 1) return ;; esac # 10 is a newline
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

od_input() {
  if [ -f "$name" ] || ! has dd; then list_bytes -N 2048; else list_piece 2048; fi
}

read_od() {
  m=0 # then the last number
  eval "name=\$name$fd"
  take_od od_input
  [ $m != -1 ] || count=$((count - 1)) R=-5 # EIO
}

reader=read_line
unset TMOUT # or `read` gives up on a slow pipe
for flags in '-N 1' "-d '' -n 1" '-k 1 -u 0'; do
  eval "read_byte() { read -r $flags byte; }"
  { put '\0000x' | { read_byte && read_byte && [ "$byte" = x ]; }; } 2>/dev/null || continue
  reader=read_bytes
  break
done
[ $reader = read_line ] && has od && reader=read_od

#= END
AT=at END=end name0=/dev/stdin line0='' at0=0 end0=0
# Replaces the bytes in hand. R is their number, or an error.
read_more() {
  fd=$1 count=0 R=0
  if [ -t $1 ]; then read_line; else $reader; fi <&$1 2>/dev/null
  case $count in 0)
    # `read` fails alike at the end and on an error.
    [ $reader = read_od ] || [ -t $1 ] || ! has od || read_od <&$1
    eval "[ ! -d \"\$name$1\" ]" || R=-21 # EISDIR
  esac
  R=$((($END$1 = count) ? count : R))
}

fill() {
  flush
  case $((regular >> $1 & 1)) in 1) fill_from_file $1; return ;; esac #? PLACE
  read_more $1
  m=$(($AT$1 = 0))
}

# Whether every byte can be read.
host_reads_binary() { [ $reader = read_line ] && R=0 || R=1; }

# -4096 is HOST_END.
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
  [ $R -gt 0 ] || [ $3 = 0 ] || fill $1
  fd=$1 at=$2 R=$(($3 ? (R < $3 || $3 < 0 ? R : $3) : 0))
  [ $R -le 0 ] || { unpack $(($AT$1)) $R; m=$(($AT$1 += R)); }
}
