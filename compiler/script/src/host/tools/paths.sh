# The calls on paths. Where a utility would do more or less than the system
# call, tests come first.

is_there() { [ -e "$1" ] || [ -h "$1" ] || refusal "$1" if; }

is_reachable() { [ -e "$1" ] || refusal "$1" if; }

is_true_folder() { [ -d "$1" ] && [ ! -h "$1" ]; }

check_access() { # NAME MODE
  is_reachable "$1" || return
  [ $(($2 & 4)) = 0 ] || [ -r "$1" ] || return 13 # R_OK: EACCES
  [ $(($2 & 2)) = 0 ] || [ -w "$1" ] || return 13 # W_OK
  [ $(($2 & 1)) = 0 ] || [ -x "$1" ] || return 13 # X_OK
}

# Answers with three times and the device, a semicolon, and the line from ls.
# POSIX has no utility that tells the former.
file_status() { # NAME FOLLOWS
  if [ $2 = 0 ]; then is_there "$1" && set -- "$1"
  else is_reachable "$1" && set -- -L "$1"
  fi || return
  reply=$(
    unset BLOCK_SIZE LS_BLOCK_SIZE
    tool stat -c '%X %Y %Z %d' "$@" || tool stat -f '%a %m %c %d' "$@"
    echo ';'
    attempt tool ls -dinl "$@"
  )
}

change_mode() { # NAME MODE
  octal $2
  attempt tool chmod 0$reply "$1"
}

change_owner() { # NAME USER GROUP
  case $2:$3 in
    -1:-1) is_reachable "$1" ;;
    *:-1) attempt tool chown $2 "$1" ;;
    *) attempt tool chown "${2#-1}:$3" "$1" ;;
  esac
}

change_time() { # NAME IS_MODIFICATION YYYYMMDD 1hhmmss
  is_reachable "$1" || return
  [ $2 = 0 ] && said=-a || said=-m
  set -- "$1" $said "$3${4#1}"
  (
    export TZ=UTC0
    attempt tool touch $2 -t "${3%??}.${3#????????????}" "$1"
  )
}

change_size() { # NAME SIZE
  is_reachable "$1" || return
  [ ! -d "$1" ] || return 21 # EISDIR
  [ -f "$1" ] || return 22 # EINVAL
  attempt tool dd "of=$1" bs=1 seek=$2 count=0
}

make_folder() { # NAME MODE
  masked $2
  attempt tool mkdir -m $reply "$1"
}

remove_folder() { attempt tool rmdir "$1"; }

remove_name() {
  is_there "$1" || return
  ! is_true_folder "$1" || return 21 # EISDIR
  attempt tool rm -f "$1"
}

# mv and ln would put the file inside a folder of the new name.
take_name() { # NEW OLD
  is_there "$2" || return
  [ -h "$1" ] || [ -h "$2" ] || [ ! "$1" -ef "$2" ] || return 0
  if is_true_folder "$2"; then
    ! lies_in "${1%/*}" "$2" || return 22 # EINVAL
    [ ! -e "$1" ] && [ ! -h "$1" ] || remove_folder "$1" || return
  elif is_true_folder "$1"; then return 21 # EISDIR
  elif [ -d "$1" ]; then remove_name "$1" || return
  fi
  attempt tool mv -f "$2" "$1"
}

make_link() { # NEW TARGET IS_SYMBOLIC
  [ ! -e "$1" ] && [ ! -h "$1" ] || return 17 # EEXIST
  if [ $3 != 0 ]; then attempt tool ln -s -- "$2" "$1"
  elif is_true_folder "$2"; then return 1 # EPERM
  else attempt tool ln "$2" "$1"
  fi
}

read_link() {
  is_there "$1" || return
  [ -h "$1" ] || return 22 # EINVAL
  reply=$(tool readlink -n "$1" && echo .) || return 38 # ENOSYS
  reply=${reply%.}
}

check_folder() {
  is_reachable "$1" || return
  [ -d "$1" ] || return 20 # ENOTDIR
}

# Answers with each entry as a letter, its name and a slash. The letter's place
# in the alphabet is the d_type, and @ is DT_UNKNOWN.
list_folder() {
  check_folder "$1" && check_access "$1" 4 || return # R_OK
  set +f
  set -- "$1"/* "$1"/.[!.]* "$1"/..?*
  set -f
  reply=D./D../
  for entry; do
    if [ -h "$entry" ]; then said=J
    elif [ -f "$entry" ]; then said=H
    elif [ -d "$entry" ]; then said=D
    elif [ -e "$entry" ]; then said=@
    else continue
    fi
    reply=$reply$said${entry##*/}/
  done
}

# Answers with the full name of a folder.
resolve_folder() {
  check_folder "$1" && check_access "$1" 1 || return # X_OK
  reply=$(cd -P "$1" && pwd -P && echo .) || return 2 # ENOENT
  reply=${reply%??}
}

# Whether the first name is the second file or leads through it. Answers with
# the rest of it.
lies_in() {
  reply=
  until [ "$1" -ef "$2" ]; do
    case $1 in */*) ;; *) return 1 ;; esac
    reply=/${1##*/}$reply
    set -- "${1%/*}" "$2"
  done
}

# Answers with the name that a file will have once NEW is removed, or replaced
# by OLD. If it will have none, the answer is empty.
next_name() { # NAME NEW [OLD]
  if [ ! -h "$3" ] && lies_in "$1" "$3"; then reply=$2$reply
  elif [ ! -h "$2" ] && [ "$1" -ef "$2" ]; then reply=
  else reply=$1
  fi
}

# Makes a private folder, for files that are open but have no name.
make_temp_dir() {
  resolve_folder "${TMPDIR:-/tmp}" || resolve_folder /tmp || return
  set -- "$reply/sprout.$$." 0
  until attempt tool mkdir -m 700 "$1$2"; do
    set -- "$1" $(($2 + 1)) $?
    [ $3 = 17 ] || return $3 # EEXIST
  done
  reply=$1$2
}

keep_file() { # NAME NEW
  tool rm -f "$2"
  tool ln "$1" "$2" || attempt tool cp -p "$1" "$2"
}

# The answer changes when the name is given to another file.
identify() { reply=$(tool ls -diL "$1") && reply=${reply%%[./]*}; }

tell_time() { reply=$(tool date +%s) || return 38; } # ENOSYS

tell_identity() { # IS_GROUP IS_REAL
  if [ $1 = 0 ]; then said=-u; else said=-g; fi
  [ $2 = 0 ] || said=${said}r
  reply=$(tool id $said) || return 38 # ENOSYS
}

# Not every sleep takes a fraction.
pause_for() { # SECONDS 1FRACTION
  attempt tool sleep "$1.${2#1}" || attempt tool sleep $(($1 + 1))
}
