#define NOTE "Data.List \".L1\""
