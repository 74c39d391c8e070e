# Seeking. The shell cannot, so the first seek that needs it reads the whole file into strings of
# 256 numbers: block3_0, block3_1 and so on, $loaded3 bytes in all. $place3 is the position of the
# bytes in hand, or for output the number written.

#= LOADED APPENDS
PLACE=place LOADED=loaded APPENDS=appends place0=0 place1=0 place2=0 loaded0=-1
# Serves `fill` from the blocks, and fails where they end.
take_block() {
  [ $(($PLACE$fd)) -lt $(($LOADED$fd)) ] || { [ $(($LOADED$fd >= 0 && $PLACE$fd > $LOADED$fd)) = 1 ] || return; }
  if [ $(($PLACE$fd)) -lt $(($LOADED$fd)) ]; then
    eval "set -- $(($PLACE$fd % 256)) \"\$block${fd}_$(($PLACE$fd / 256))\""
    unset IFS
    for byte in $2; do count=$((count + 1)) m=$(($IN${fd}_$count = byte)); done
    IFS=
    m=$(($AT$fd = $1)) m=$(($PLACE$fd -= $1))
  else
    m=$(($AT$fd = 0))
  fi
  m=$(($END$fd = count)) R=$((count - $AT$fd))
}

# Goes back to the start of the file.
reopen() {
  eval "name=\$name$1 line$1='' at$1=0 end$1=0 place$1=0 loaded$1=-1"
  eval "command exec $1<\"\$name\"" 2>/dev/null
}

load_blocks() {
  reopen $1
  size=0 block=
  while fill $1; [ $R -gt 0 ]; do
    from=0
    while [ $((from += 1)) -le $R ]; do
      block="$block $(($IN$1_$from))" size=$((size + 1))
      case $((size % 256)) in 0) eval "block$1_$((size / 256 - 1))=\$block"; block= ;; esac
    done
  done
  eval "block$1_$((size / 256))=\$block loaded$1=$size"
}

# A file that is written is always at its end, which appending has to measure once.
seek_output() {
  if [ $1 -gt 2 ] && [ $(($APPENDS$1)) != 0 ]; then
    flush
    m=$(($PLACE$1 = $(exec 3<&-; eval "name3=\$name$1"; load_blocks 3; put $size))) m=$(($APPENDS$1 = 0))
  fi
  R=$(($PLACE$1))
  [ $(($3 ? $2 : $2 - R)) = 0 ] || R=-38
}

sys_lseek() { # FD OFFSET WHENCE
  is_open $1 $((readers | writers)) || return
  case $1 in 1 | 2) name= ;; *) eval "name=\$name$1" ;; esac
  [ -f "$name" ] || { R=-29; return; }
  [ $((readers >> $1 & 1)) = 1 ] || { seek_output "$@"; return; }
  case $3 in
    0) target=$2 ;;
    1) target=$(($PLACE$1 + $AT$1 + $2)) ;;
    2) [ $(($LOADED$1 >= 0 && $PLACE$1 + $END$1 <= $LOADED$1)) = 1 ] || { target=$(($PLACE$1 + $AT$1)); load_blocks $1; m=$(($PLACE$1 = target)); }
       target=$(($LOADED$1 + $2)) ;;
    *) target=-1 ;;
  esac
  if [ $target -lt 0 ]; then R=-22; return
  elif [ $(($END$1 > 0 && target >= $PLACE$1 && target <= $PLACE$1 + $END$1)) = 1 ]; then m=$(($AT$1 = target - $PLACE$1))
  elif [ $target = $(($PLACE$1 + $AT$1)) ]; then :
  elif [ $((target == 0 && $LOADED$1 < 0)) = 1 ]; then reopen $1
  else
    [ $(($LOADED$1 >= 0 && $PLACE$1 + $END$1 <= $LOADED$1 || $END$1 == 0 && $LOADED$1 >= 0)) = 1 ] || load_blocks $1
    m=$(($PLACE$1 = target)) m=$(($AT$1 = 0)) m=$(($END$1 = 0))
  fi
  R=$target
}
