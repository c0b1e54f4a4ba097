/* The numbers of the signals, or -1 for one that the system lacks. Haskell source includes this. */
#pragma once

#define CONST_SIGABRT 6
#define CONST_SIGALRM 14
#define CONST_SIGBUS 7
#define CONST_SIGCHLD 17
#define CONST_SIGCONT 18
#define CONST_SIGFPE 8
#define CONST_SIGHUP 1
#define CONST_SIGILL 4
#define CONST_SIGINT 2
#define CONST_SIGKILL 9
#define CONST_SIGPIPE 13
#define CONST_SIGPOLL 29
#define CONST_SIGPROF 27
#define CONST_SIGQUIT 3
#define CONST_SIGSEGV 11
#define CONST_SIGSTOP 19
#define CONST_SIGSYS 31
#define CONST_SIGTERM 15
#define CONST_SIGTRAP 5
#define CONST_SIGTSTP 20
#define CONST_SIGTTIN 21
#define CONST_SIGTTOU 22
#define CONST_SIGURG 23
#define CONST_SIGUSR1 10
#define CONST_SIGUSR2 12
#define CONST_SIGVTALRM 26
#define CONST_SIGWINCH 28
#define CONST_SIGXCPU 24
#define CONST_SIGXFSZ 25
#define CONST_SIGINFO -1
