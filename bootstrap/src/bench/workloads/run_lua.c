/* Runs one Lua script. The crate that carries Lua has the library but no interpreter. */
#include <stdio.h>

#include "lauxlib.h"
#include "lualib.h"

int main(int count, char **arguments) {
  if (count != 2) return 2;
  lua_State *lua = luaL_newstate();
  luaL_openlibs(lua);
  int failed = luaL_dofile(lua, arguments[1]);
  if (failed) fprintf(stderr, "%s\n", lua_tostring(lua, -1));
  lua_close(lua);
  return failed;
}
