#define SETTING 234
