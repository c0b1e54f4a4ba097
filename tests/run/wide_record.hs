-- Hundreds of variables are live across calls and collections, in derived code and in a loop.
module Main (main) where

data Wide = Wide [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer
  !Int Double [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer !Int
  Double [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer !Int
  Double [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer !Int
  Double [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer !Int
  Double [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer !Int
  Double [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer !Int Double [Int] Integer !Int
  Double [Int] Integer !Int Double [Int] Integer !Int Double
  deriving (Eq, Ord, Show)

make :: Int -> Wide
make n = Wide [1..n+0] (2^n*1) (n*2) 3.5 [1..n+4] (2^n*5) (n*6) 7.5 [1..n+8] (2^n*9) (n*10) 11.5 [1..n+12]
  (2^n*13) (n*14) 15.5 [1..n+16] (2^n*17) (n*18) 19.5 [1..n+20] (2^n*21) (n*22) 23.5 [1..n+24] (2^n*25) (n*26)
  27.5 [1..n+28] (2^n*29) (n*30) 31.5 [1..n+32] (2^n*33) (n*34) 35.5 [1..n+36] (2^n*37) (n*38) 39.5 [1..n+40]
  (2^n*41) (n*42) 43.5 [1..n+44] (2^n*45) (n*46) 47.5 [1..n+48] (2^n*49) (n*50) 51.5 [1..n+52] (2^n*53) (n*54)
  55.5 [1..n+56] (2^n*57) (n*58) 59.5 [1..n+60] (2^n*61) (n*62) 63.5 [1..n+64] (2^n*65) (n*66) 67.5 [1..n+68]
  (2^n*69) (n*70) 71.5 [1..n+72] (2^n*73) (n*74) 75.5 [1..n+76] (2^n*77) (n*78) 79.5 [1..n+80] (2^n*81) (n*82)
  83.5 [1..n+84] (2^n*85) (n*86) 87.5 [1..n+88] (2^n*89) (n*90) 91.5 [1..n+92] (2^n*93) (n*94) 95.5 [1..n+96]
  (2^n*97) (n*98) 99.5 [1..n+100] (2^n*101) (n*102) 103.5 [1..n+104] (2^n*105) (n*106) 107.5 [1..n+108]
  (2^n*109) (n*110) 111.5 [1..n+112] (2^n*113) (n*114) 115.5 [1..n+116] (2^n*117) (n*118) 119.5

step :: Wide -> Wide
step (Wide a0 a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a11 a12 a13 a14 a15 a16 a17 a18 a19 a20 a21 a22 a23 a24 a25 a26
      a27 a28 a29 a30 a31 a32 a33 a34 a35 a36 a37 a38 a39 a40 a41 a42 a43 a44 a45 a46 a47 a48 a49 a50 a51 a52
      a53 a54 a55 a56 a57 a58 a59 a60 a61 a62 a63 a64 a65 a66 a67 a68 a69 a70 a71 a72 a73 a74 a75 a76 a77 a78
      a79 a80 a81 a82 a83 a84 a85 a86 a87 a88 a89 a90 a91 a92 a93 a94 a95 a96 a97 a98 a99 a100 a101 a102 a103
      a104 a105 a106 a107 a108 a109 a110 a111 a112 a113 a114 a115 a116 a117 a118 a119) =
  sum a0 `seq` sum a4 `seq` sum a8 `seq` sum a12 `seq` sum a16 `seq` sum a20 `seq` sum a24 `seq` sum a28 `seq`
  sum a32 `seq` sum a36 `seq` sum a40 `seq` sum a44 `seq` sum a48 `seq` sum a52 `seq` sum a56 `seq` sum a60
  `seq` sum a64 `seq` sum a68 `seq` sum a72 `seq` sum a76 `seq` sum a80 `seq` sum a84 `seq` sum a88 `seq` sum
  a92 `seq` sum a96 `seq` sum a100 `seq` sum a104 `seq` sum a108 `seq` sum a112 `seq` sum a116 `seq`
  Wide a4 a5 a6 a7 a8 a9 a10 a11 a12 a13 a14 a15 a16 a17 a18 a19 a20 a21 a22 a23 a24 a25 a26 a27 a28 a29 a30
    a31 a32 a33 a34 a35 a36 a37 a38 a39 a40 a41 a42 a43 a44 a45 a46 a47 a48 a49 a50 a51 a52 a53 a54 a55 a56
    a57 a58 a59 a60 a61 a62 a63 a64 a65 a66 a67 a68 a69 a70 a71 a72 a73 a74 a75 a76 a77 a78 a79 a80 a81 a82
    a83 a84 a85 a86 a87 a88 a89 a90 a91 a92 a93 a94 a95 a96 a97 a98 a99 a100 a101 a102 a103 a104 a105 a106
    a107 a108 a109 a110 a111 a112 a113 a114 a115 a116 a117 a118 a119 a0 a1 a2 a3

main :: IO ()
main = do
  let turns = iterate step (make 70)
  print [compare (make 70) wide | wide <- take 32 turns]
  print (turns !! 30 == make 70, length (show (turns !! 7)))
