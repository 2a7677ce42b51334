/* A backend in C that speaks the external command protocol (docs/protocol.md).
 *
 * Its "compiler" takes one kind of module: a single stablehlo.negate of an f32 argument.
 * It finds fields by searching the request's text; a real backend would use a JSON library.
 *
 *   cc -o negate negate.c
 *   hlospec run --backend command --backend-option command=./negate --select 'negate/f32/edges/args'
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void compile(const char *request) {
  const char *op = strstr(request, "\\\"stablehlo.");
  int is_one_negate = op && op == strstr(op, "\\\"stablehlo.negate\\\"") &&
                      !strstr(op + 3, "\\\"stablehlo.");
  if (is_one_negate && strstr(op, "f32>"))
    puts("{}");
  else
    puts("{\"error\": \"only a single negate of f32 is implemented\"}");
}

static void run(const char *request) {
  const char *shape = strchr(strstr(request, "\"shape\""), '[');
  const char *hex = strchr(strchr(strstr(request, "\"hex\""), ':'), '"') + 1;
  printf("{\"outputs\": [{\"type\": \"f32\", \"shape\": %.*s, \"hex\": \"",
         (int)strcspn(shape, "]") + 1, shape);
  for (size_t n = 0; hex[2 * n] != '"'; n++) {
    char digits[] = {hex[2 * n], hex[2 * n + 1], 0};
    unsigned long byte = strtoul(digits, NULL, 16);
    printf("%02lx", n % 4 == 3 ? byte ^ 0x80 : byte); /* little-endian: the sign comes last */
  }
  puts("\"}]}");
}

int main(void) {
  char *request = NULL;
  size_t capacity = 0;
  while (getline(&request, &capacity, stdin) > 0) {
    if (strstr(request, "\"request\": \"hello\""))
      puts("{\"version\": \"negate 1.0\"}");
    else if (strstr(request, "\"request\": \"compile\""))
      compile(request);
    else
      run(request);
    fflush(stdout);
  }
  free(request);
  return 0;
}
