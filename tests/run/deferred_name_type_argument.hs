{-# OPTIONS_GHC -fdefer-type-errors -w #-}
import Control.Exception

attempt action = action `catch` \(TypeError _) -> putStrLn "deferred"

main = mapM_ attempt [missing @Char 'x' @Int, (Missing) @Bool, _hole @Int]
