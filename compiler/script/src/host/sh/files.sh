# Opening, closing and seeking. A descriptor is the shell's own, so there are ten.

readers=1 writers=6
#= writers
is_open() { # FD SET
  R=$(($1 >= 0 && $1 <= 9 && $2 >> ($1 & 15) & 1 ? 0 : -9))
  [ $R = 0 ]
}

host_can() { is_open $1 $(($2 ? writers : readers)); }

sys_open() { # PATH FLAGS MODE
  text_at $1
  case $text in '') R=-2; return ;; /*) name=/.$text ;; *) name=./$text ;; esac
  fd=3
  while is_open $fd $((readers | writers)); do fd=$((fd + 1)); done
  case $(($2 & 1539)) in 0) how='<' ;; 1 | 1025) how='>>' ;; 513 | 1537) how='>|' ;; *) R=-38; return ;; esac
  if [ $fd = 10 ]; then R=-24
  elif [ ! -e "$name" ]; then R=-2; [ $(($2 & 64)) = 0 ] || [ ! -d "${name%/*}" ] || R=0
  elif [ $(($2 & 192)) = 192 ]; then R=-17
  elif [ "$how" != '<' ] && [ -d "$name" ]; then R=-21
  elif [ $(($2 & 1539)) = 1 ] && [ -s "$name" ]; then R=-38
  else R=0
  fi
  [ $R = 0 ] || return
  [ $(($2 & 64 && ~$3 & 36)) = 0 ] || [ -e "$name" ] || (umask 77; true >"$name") 2>/dev/null
  eval "command exec $fd$how\"\$name\"" 2>/dev/null || { R=-13; return; }
  eval "name$fd=\$name line$fd='' at$fd=0 end$fd=0 failed$fd=0"
  m=$(($PLACE$fd = 0)) m=$(($LOADED$fd = -1)) m=$(($APPENDS$fd = $2 & 1024)) #? sys_lseek
  R=$fd readers=$((readers | ($2 & 1 ^ 1) << fd)) writers=$((writers | ($2 & 1) << fd))
}

sys_close() {
  is_open $1 $((readers | writers)) || return
  flush
  R=$(($FAILED$1)) readers=$((readers & ~(1 << $1))) writers=$((writers & ~(1 << $1)))
  [ $1 -lt 3 ] || eval "exec $1>&-"
}

sys_is_terminal() { if [ -t $1 ]; then R=1; else R=0; fi; }
