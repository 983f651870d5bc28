#define OFFSET() 1
