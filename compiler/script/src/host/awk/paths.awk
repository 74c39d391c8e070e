# The calls on paths, which the functions of tools/paths.sh carry out. awk cannot change its
# folder or its umask, so Folder goes before each relative name, and Umask before each command.

# Runs a tool on a path or, if that is null, on a descriptor.
function ask_about(job, fd, path, first, second, third) {
  if (path) path = quoted(name_at(path))
  else if (!((fd += 0) in Flags)) return -9 # EBADF
  else if (fd in Name) path = quoted(Name[fd])
  else path = fd ? " /proc/" host_pid() "/fd/" fd : " /dev/stdin"
  return ask(job path sprintf(" %d %d %d", first, second, third))
}

function store_reply(result, address) {
  return result ? result : store_text(address, Reply) - address - 1
}

function host_access(path, mode) { return ask_about("check_access", -1, path, mode) }

function host_status(fd, path, follows, reply) {
  return store_reply(ask_about("file_status", fd, path, follows), reply)
}

function host_chmod(fd, path, mode) { return ask_about("change_mode", fd, path, mode) }

function host_chown(fd, path, user, group) {
  return ask_about("change_owner", fd, path, user, group)
}

function host_set_time(path, which, day, time) {
  return ask_about("change_time", -1, path, which, day, time)
}

function host_truncate(fd, path, size,  result) {
  result = ask_about("change_size", fd, path, size)
  for (fd in Name) if (Traits[fd] ~ /regular/) forget_input(fd + 0) #? set_name
  return result
}

function host_mkdir(path, mode) { return ask_about("make_folder", -1, path, mode) }

function host_rmdir(path) { return ask_about("remove_folder", -1, path) }

function host_link(target, path, is_symbolic) {
  target = is_symbolic ? text_at(target) : name_at(target)
  return ask("make_link" quoted(name_at(path)) quoted(target) " " (is_symbolic != 0))
}

function host_readlink(path, reply) { return store_reply(ask_about("read_link", -1, path), reply) }

function host_list(path, reply) { return store_reply(ask_about("list_folder", -1, path), reply) }

function host_resolve(path, reply) {
  return store_reply(ask_about("resolve_folder", -1, path), reply)
}

function host_chdir(path,  result) {
  if (!(result = ask_about("resolve_folder", -1, path))) Folder = "/." Reply
  return result
}

function host_umask(mask,  result) {
  if (result = ask("read_umask")) return result
  Umask = sprintf("umask %o; ", mask)
  return Reply + 0
}

# A process removes the temporary folder once it reads a line, or awk dies.
function need_temp_dir(  result) {
  if (TempDir != "" || (result = ask("make_temp_dir"))) return result + 0
  TempDir = Reply
  printf "" | (Remover = Shell "trap '' HUP INT TERM; read line; tool rm -rf" quoted(TempDir))
  return 0
}

# An open file must keep a name, so that it can be opened anew. When `new` is taken from its file,
# each follows `old` or goes to the temporary folder.
function plan_names(new, old,  fd, kept, result) {
  kept = new
  for (fd in Name) if (Traits[fd] ~ /regular/) {
    if (result = ask("next_name" quoted(Name[fd]) new old)) return result
    if ((NextName[fd] = Reply) != "") continue
    if (result = need_temp_dir()) return result
    NextName[fd] = TempDir "/" fd
    if (result = ask("keep_file" kept quoted(NextName[fd]))) return result
    kept = quoted(NextName[fd])
  }
  return 0
}

function change_names(  fd) {
  for (fd in Name) if (Traits[fd] ~ /regular/ && NextName[fd] != Name[fd]) {
    disconnect(fd + 0)
    set_name(fd + 0, NextName[fd])
  }
}

function next_folder(new, old) {
  return Folder != "" && !ask("next_name" quoted(Folder) new old) && Reply != "" ? Reply : Folder
}

function displace(job, new, old,  folder, result) {
  if (result = plan_names(new, old)) return result #? sys_open
  folder = next_folder(new, old) #? host_chdir
  if (result = ask(job new old)) return result
  Folder = folder #? host_chdir
  change_names() #? sys_open
  return 0
}

function sys_unlink(path) { return displace("remove_name", quoted(name_at(path)), "") }

function host_rename(old, new) {
  return displace("take_name", quoted(name_at(new)), quoted(name_at(old)))
}
