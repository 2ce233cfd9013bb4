// homerun-derby-message TEXT: shows why the game cannot start. It is a program of its own, with no
// Qt or OpenGL, because one of those may be what is missing.

#include "platform/messagebox/MessageBox.h"

int main(int argc, char **argv)
{
    return argc == 2 && hrd::platform::runMessageBox(argv[1]) ? 0 : 1;
}
