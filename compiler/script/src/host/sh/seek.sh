# Seeking. The shell cannot, so the first seek that needs it reads the whole file into strings of
# 256 numbers: block3_0, block3_1 and so on, $loaded3 bytes in all. $place3 is the position of the
# bytes in hand, or for output the number written.

place0=0 place1=0 place2=0 loaded0=-1
# Serves `fill` from the blocks, and fails where they end.
take_block() {
  [ $((place$fd)) -lt $((loaded$fd)) ] || { [ $((loaded$fd >= 0 && place$fd > loaded$fd)) = 1 ] || return; }
  if [ $((place$fd)) -lt $((loaded$fd)) ]; then
    eval "set -- $((place$fd % 256)) \"\$block${fd}_$((place$fd / 256))\""
    unset IFS
    for byte in $2; do count=$((count + 1)) m=$((in${fd}_$count = byte)); done
    IFS=
    m=$((at$fd = $1)) m=$((place$fd -= $1))
  else
    m=$((at$fd = 0))
  fi
  m=$((end$fd = count)) R=$((count - at$fd))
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
      block="$block $((in$1_$from))" size=$((size + 1))
      case $((size % 256)) in 0) eval "block$1_$((size / 256 - 1))=\$block"; block= ;; esac
    done
  done
  eval "block$1_$((size / 256))=\$block loaded$1=$size"
}

# A file that is written is always at its end, which appending has to measure once.
seek_output() {
  if [ $1 -gt 2 ] && [ $((appends$1)) != 0 ]; then
    flush
    m=$((place$1 = $(exec 3<&-; eval "name3=\$name$1"; load_blocks 3; put $size))) m=$((appends$1 = 0))
  fi
  R=$((place$1))
  [ $(($3 ? $2 : $2 - R)) = 0 ] || R=-38
}

sys_lseek() { # FD OFFSET WHENCE
  is_open $1 $((readers | writers)) || return
  case $1 in 1 | 2) name= ;; *) eval "name=\$name$1" ;; esac
  [ -f "$name" ] || { R=-29; return; }
  [ $((readers >> $1 & 1)) = 1 ] || { seek_output "$@"; return; }
  case $3 in
    0) target=$2 ;;
    1) target=$((place$1 + at$1 + $2)) ;;
    2) [ $((loaded$1 >= 0 && place$1 + end$1 <= loaded$1)) = 1 ] || { target=$((place$1 + at$1)); load_blocks $1; m=$((place$1 = target)); }
       target=$((loaded$1 + $2)) ;;
    *) target=-1 ;;
  esac
  if [ $target -lt 0 ]; then R=-22; return
  elif [ $((end$1 > 0 && target >= place$1 && target <= place$1 + end$1)) = 1 ]; then m=$((at$1 = target - place$1))
  elif [ $target = $((place$1 + at$1)) ]; then :
  elif [ $((target == 0 && loaded$1 < 0)) = 1 ]; then reopen $1
  else
    [ $((loaded$1 >= 0 && place$1 + end$1 <= loaded$1 || end$1 == 0 && loaded$1 >= 0)) = 1 ] || load_blocks $1
    m=$((place$1 = target)) m=$((at$1 = 0)) m=$((end$1 = 0))
  fi
  R=$target
}
