#define OFFSET() 2
