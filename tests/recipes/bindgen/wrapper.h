#include <linux/bpf.h>
#include <signal.h>
#include <sys/socket.h>
#include <vulkan/vulkan_core.h>
#include <yaml.h>

/* C may store any number in a bit-field. */
typedef enum colour_e { RED, GREEN } colour_t;
struct pixel { colour_t colour : 3; };
