# The calls on paths, which the functions of tools/paths.sh carry out.

# Sets $name from a path or, if that is null, from a descriptor.
name_of() { # FD PATH
  if [ $2 != 0 ]; then name_at $2
  elif ! is_open $1 $((readers | writers)); then return 1
  elif [ $((named >> $1 & 1)) = 1 ]; then eval "name=\$name$1"
  elif [ $1 = 0 ]; then name=/dev/stdin
  else name=/proc/$$/fd/$1
  fi
}

store_reply() { store_text $1 "$reply"; R=$((at - $1 - 1)); }

host_access() { name_at $1; ask check_access "$name" $2; }

host_status() { name_of $1 $2 && ask file_status "$name" $3 && store_reply $4; }

host_chmod() { name_of $1 $2 && ask change_mode "$name" $3; }

host_chown() { name_of $1 $2 && ask change_owner "$name" $3 $4; }

host_set_time() { name_at $1; ask change_time "$name" $2 $3 $4; }

host_truncate() {
  name_of $1 $2 && ask change_size "$name" $3
  forget_input $regular #? PLACE
}

host_mkdir() { name_at $1; ask make_folder "$name" $2; }

host_rmdir() { name_at $1; ask remove_folder "$name"; }

host_link() { # TARGET PATH IS_SYMBOLIC
  name_at $1
  [ $3 = 0 ] && text=$name
  set -- "$text" $2 $3
  name_at $2
  ask make_link "$name" "$1" $3
}

host_readlink() { name_at $1; ask read_link "$name" && store_reply $2; }

host_list() { name_at $1; ask list_folder "$name" && store_reply $2; }

host_resolve() { name_at $1; ask resolve_folder "$name" && store_reply $2; }

host_chdir() {
  ask resolve_folder . && for each in 0 1 2 3 4 5 6 7 8 9; do
    [ $((named >> each & 1)) = 1 ] || continue
    eval "case \$name$each in .*) name$each=\$reply/\$name$each ;; esac"
  done
  name_at $1
  ask check_folder "$name" && { cd -P "$name" 2>/dev/null || R=-13; } # EACCES
}

host_umask() {
  read_umask
  R=$reply
  octal $1
  umask $reply
}

temp_dir=
trap 'flush; remove_temp_dir' EXIT
remove_temp_dir() { [ -z "$temp_dir" ] || tool rm -rf "$temp_dir"; }
need_temp_dir() {
  [ -z "$temp_dir" ] || return 0
  ask make_temp_dir || return
  temp_dir=$reply
  for each in HUP INT PIPE TERM; do
    trap "remove_temp_dir; trap - $each; kill -s $each \$\$" $each
  done
}

# An open file must keep a name, so that it can be opened anew. When NEW is taken from its file,
# each follows OLD or goes to the temporary folder. $moves is the code that says so.
plan_names() { # NEW OLD
  moves='' kept=$1
  for fd in 0 1 2 3 4 5 6 7 8 9; do
    [ $(((named & regular) >> fd & 1)) = 1 ] || continue
    eval "name=\$name$fd"
    next_name "$name" "$1" "$2"
    if [ -z "$reply" ]; then
      need_temp_dir && ask keep_file "$kept" "$temp_dir/$fd" || return
      kept=$temp_dir/$fd reply=$temp_dir/$fd
      moves="$moves forget_input $((1 << fd)); how$fd=-1;"
    fi
    eval "next$fd=\$reply"
    moves="$moves name$fd=\$next$fd;"
  done
}

displace() { # TOOL NEW [OLD]
  plan_names "$2" "$3" || return #? sys_open
  ask "$@" || return
  eval "$moves" #? sys_open
}

sys_unlink() { name_at $1; displace remove_name "$name"; }

host_rename() { # OLD NEW
  name_at $1
  set -- "$name" $2
  name_at $2
  displace take_name "$name" "$1"
}
