//! The types and the forms of term from which random programs are made.

/// A letter for each type, the type, and its smallest terms.
pub const TYPES: &[(char, &str, &[&str])] = &[
    ('I', "Int", &["0", "1", "2", "(-3)", "7", "64", "1000003", "maxBound", "minBound"]),
    ('B', "Bool", &["True", "False"]),
    ('W', "Word8", &["0", "1", "128", "255"]),
    ('Z', "Integer", &["0", "(-1)", "9223372036854775807", "(-18446744073709551616)"]),
    ('D', "Double", &["0", "0.5", "(-2)", "1e10"]),
    ('L', "[Int]", &["[]", "[1]", "[3, 1, 2]"]),
    ('M', "Maybe Int", &["Nothing", "Just 5"]),
    ('P', "(Int, Int)", &["(1, 2)"]),
    ('R', "Record", &["Record 1 (2, 3) [4] 0.25"]),
    ('S', "Shape", &["Dot", "Line 1", "Fork Dot 2 (Line 3)"]),
    ('F', "Int -> Int", &["id", "negate", "const 4"]),
    ('A', "IO Int", &["pure 1", "readIORef cell"]),
    ('N', "Age", &["Age 3", "40"]),
    ('Q', "Counter Int", &["pure 2", "Counter (\\n -> (n, n + 1))"]),
    ('E', "Some", &["Some TInt 123456789", "Some TPair (4, 5)", "Some TAny True", "Some TList [6]"]),
    // Every function has a type variable `a`, and starts with the parameters `tag :: Ty a` and `x :: a`.
    ('G', "Ty a", &["tag"]),
    ('X', "a", &["x"]),
    ('Y', "Maybe (Part a)", &["part tag x"]),
    ('K', "a -> Int", &["weigh", "const 6", "(`seq` 1)"]),
];

/// The type that a form has (`T` for any), the types of its variables, and its text. `<U12>` is a term of type `U` that
/// may use the first and second variable; `<1>` is the first variable. `U` and `V` are any types.
pub const FORMS: &[(char, &str, &str)] = &[
    ('T', "U", "let <1> = <U> in <T1>"),
    ('T', "U", "let !<1> = <U> in <T1>"),
    ('T', "UV", "(\\<1> <2> -> <T12>) <U> <V>"),
    ('T', "UV", "let (<1>, <2>) = (<U>, <V>) in <T12>"),
    ('T', "II", "let (<1>, <2>) = <P> in <T12>"),
    ('T', "II", "case <P> of (<1>, <2>) -> <T12>"),
    ('T', "", "if <B> then <T> else <T>"),
    ('T', "", "opaque <T>"),
    ('T', "", "<I> `seq` <T>"),
    ('T', "", "case <I> `mod` 4 of {0 -> <T>; 1 | <B> -> <T>; 3 -> <T>; _ -> <T>}"),
    ('T', "I", "case <M> of {Nothing -> <T>; Just <1> -> <T1>}"),
    ('T', "IIL", "case (<L>, <M>) of {(<1> : _, Just <2>) | <B12> -> <T12>; (_ : <3>, _) -> <T3>; _ -> <T>}"),
    ('T', "IPLD", "case <R> of Record <1> <2> <3> <4> -> <T1234>"),
    ('T', "ISS", "case <S> of {Dot -> <T>; Line <1> -> <T1>; Fork <2> <1> <3> -> <T123>}"),
    ('T', "U", "let k <1> = <T1> in if <B> then k <U> else if <B> then <T> else k <U>"),
    (
        'T',
        "IUV",
        "let go <1> <2> <3> = if <1> <= 0 then <T23> else go (<1> - 1) <U123> <V123> in go (<I> `mod` 4) <U> <V>",
    ),
    ('T', "IT", "let go <1> | <1> <= 0 = <T> | otherwise = let <2> = go (<1> - 1) in <T12> in go (<I> `mod` 3)"),
    (
        'T',
        "IU",
        "let {up <1> <2> = if <1> < 1 then <T2> else down <1> <U2>; down <1> !<2> = up (<1> - 1) <U12>} in up (2 :: Int) <U>",
    ),
    ('T', "IT", "foldr (\\<1> <2> -> <T12>) <T> (take 3 <L>)"),
    ('T', "TI", "foldl' (\\<1> <2> -> <T12>) <T> (take 4 <L>)"),
    (
        'T',
        "TT",
        "runST (newSTRef <T> >>= \\r -> readSTRef r >>= \\<1> -> writeSTRef r <T1> >> readSTRef r >>= \\<2> -> pure <T12>)",
    ),
    ('I', "", "<I> + <I>"),
    ('I', "", "<I> - <I> * <I>"),
    ('I', "", "<I> `div` 8 + <I> `mod` 7 + <I> `rem` 4 + <I> `quot` (-5)"),
    ('I', "", "(<I> .&. <I>) `xor` (<I> `shiftR` 3)"),
    ('I', "", "max <I> <I>"),
    ('I', "", "<F> <I>"),
    ('I', "", "sum <L> + length <L>"),
    ('I', "", "fromIntegral <W> + fromInteger <Z> + fromEnum <B>"),
    ('I', "", "weigh <P> + weigh [<M>] + weigh <S>"),
    ('B', "", "<I> < <I> && <B>"),
    ('B', "", "<I> == 1 || <W> >= <W> || <D> < <D>"),
    ('B', "", "compare <S> <S> == LT || <Z> > <Z>"),
    ('B', "I", "any (\\<1> -> <B1>) <L>"),
    ('W', "", "<W> * <W> + fromIntegral <I>"),
    ('W', "", "complement <W> `shiftL` 1 - <W> `div` 3"),
    ('Z', "", "<Z> * toInteger <I> - <Z>"),
    ('Z', "", "<Z> `div` 3 + 1"),
    ('D', "", "<D> * <D> - fromIntegral <I> / 4"),
    ('L', "", "<I> : <L>"),
    ('L', "", "<L> ++ [<I>, <I>]"),
    ('L', "", "[1 .. <I> `mod` 5]"),
    ('L', "II", "take 6 [<I12> | <1> <- <L>, <B1>, <2> <- take 2 <L1>]"),
    ('L', "", "map <F> (filter even <L>)"),
    ('L', "", "zipWith (-) <L> (take 3 (iterate <F> <I>))"),
    ('L', "", "reverse (takeWhile (> 0) <L>)"),
    ('M', "", "Just <I>"),
    ('M', "I", "<M> >>= \\<1> -> <M1>"),
    ('P', "", "(<I>, <I>)"),
    ('P', "", "<I> `divMod` 3"),
    ('R', "", "Record <I> <P> <L> <D>"),
    ('R', "", "<R> {count = <I>}"),
    ('S', "", "Line <I>"),
    ('S', "", "Fork <S> <I> <S>"),
    ('F', "I", "\\<1> -> <I1>"),
    ('F', "", "<F> . (<I> +)"),
    ('A', "I", "<A> >>= \\<1> -> <A1>"),
    ('A', "", "writeIORef cell <I> >> <A>"),
    ('A', "", "when <B> (modifyIORef cell <F>) >> pure <I>"),
    ('A', "I", "forM_ (take 3 <L>) (\\<1> -> <A1>) >> <A>"),
    // Newtypes.
    ('N', "", "<N> + Age <I>"),
    ('N', "", "(coerce <F> :: Age -> Age) <N>"),
    ('I', "", "weigh <N> + weigh (coerce <L> :: [Age]) + coerce <N>"),
    ('L', "", "coerce (map (+ <N>) (coerce <L>))"),
    ('Q', "I", "<Q> >>= \\<1> -> <Q1>"),
    ('Q', "I", "Counter (\\<1> -> <P1>)"),
    ('Q', "I", "sum <$> mapM (\\<1> -> <Q1>) (take 3 <L>)"),
    (
        'Q',
        "I",
        "let {up <1> = if <1> < 1 then <Q> else <Q1> >> down <1>; down n = up (n - 1) >>= pure . (+ n)} in up 2",
    ),
    ('P', "", "counted <Q> <I>"),
    // Loops whose arity, static arguments or free variables give a pass work.
    ('F', "I", "let go <1> = let r = go (<1> - 1) in if <1> <= 0 then <F> else if <B1> then r . <F1> else r in go 3"),
    ('I', "I", "let go f <1> = if <1> <= 0 then <I> else f <1> - go f (<1> - 1) in go <F> 2 + go <F> 3"),
    (
        'I',
        "III",
        "let {p = <P>; go <1> = if <1> <= 0 then 0 else case p of (<2>, <3>) -> <I123> + go (<1> - 1)} in go (<I> `mod` 3)",
    ),
    // What a match says of `a` holds only inside it, however values and functions move in and out.
    ('T', "", "<X> `seq` <T>"),
    ('T', "PI", "case <G> of {TPair -> let <1> = <X> in <T1>; TInt -> let <2> = <X> in <T2>; _ -> <T>}"),
    ('T', "LD", "case (<G>, <X>) of {(TList, <1>) | <B1> -> <T1>; (TDouble, <2>) -> <T2>; _ -> <T>}"),
    ('T', "PI", "case (<G>, <Y>) of {(TInt, Just <1>) -> <T1>; (TPair, Just <2>) -> <T2>; _ -> <T>}"),
    ('T', "P", "case eqT @a @(Int, Int) of {Just Refl -> let <1> = <X> in <T1>; Nothing -> <T>}"),
    ('T', "L", "case cast <X> of {Just <1> -> <T1>; Nothing -> <T>}"),
    ('T', "X", "case fromDynamic (toDyn <P>) of {Just <1> -> <T1>; Nothing -> <T>}"),
    ('T', "PI", "case <E> of {Some TPair <1> -> <T1>; Some _ v -> let <2> = weigh v in <T2>}"),
    ('T', "X", "case <E> of Some t v -> case same t <G> of {Just Refl -> let <1> = v :: a in <T1>; Nothing -> <T>}"),
    ('T', "I", "let <1> = <K> <X> in <T1>"),
    ('T', "I", "x `seq` let <1> = <K> x in opaque (\\() -> <T1>) ()"),
    ('I', "", "<K> <X>"),
    ('I', "", "x `seq` <K> x"),
    ('L', "", "x `seq` map (\\tag -> <K> x) (opaque [tag, TAny])"),
    ('I', "", "case sized <G> of {Just Dict -> size <X>; Nothing -> <I>}"),
    (
        'I',
        "",
        "let {g :: Size a => Int; g = size x} in x `seq` case <G> of {TInt -> opaque g; TPair -> g + g; _ -> <I>}",
    ),
    (
        'I',
        "",
        "let {g :: Size a => Int -> Int; g n = if n <= 0 then <I> else size x + g (n - 1)} in case tag of {TPair -> g (<I> `mod` 3); _ -> <K> x}",
    ),
    (
        'I',
        "",
        "let {go :: Int -> Ty a -> Int; go n tag = if n <= 0 then <K> x else case tag of {TPair -> go (n - 1) TPair; _ -> go (n - 1) tag}} in x `seq` go 2 <G>",
    ),
    // Here nothing else uses the value, so a pass that misjudges its shape will unbox it.
    (
        'T',
        "I",
        "let {probe :: Ty a -> a -> Int; {-# NOINLINE probe #-}; probe tag !v = <K> v; <1> = probe <G> <X>} in <T1>",
    ),
    (
        'I',
        "II",
        "let {probe :: forall b. Ty b -> Bool -> b -> Int; {-# NOINLINE probe #-}; probe t flag !v = (let k () = \\ ~(<1>, <2>) -> if flag then length (show (<1>, <2>, <I12>)) else <I> in case t of {TPair | opaque <B> -> k (); TInt -> <F>; TPair | flag -> k (); _ -> const <I>}) v} in probe <G> (opaque <B>) <X> + probe TInt (opaque <B>) 123456789",
    ),
    (
        'I',
        "II",
        "let {probe :: forall b. Typeable b => b -> Int -> Int; {-# NOINLINE probe #-}; probe !v n = sum [(case eqT @b @(Int, Int) of {Just Refl -> \\(<1>, <2>) -> opaque <I12> + i; Nothing -> error \"cast\"}) v | i <- [1 .. n]]} in probe <X> (<I> `mod` 3)",
    ),
    ('K', "X", "\\<1> -> <I1>"),
    ('K', "PI", "case <G> of {TPair -> \\<1> -> <I1>; TInt -> \\<2> -> <I2>; _ -> <K>}"),
    ('K', "II", "case eqT @a @(Int, Int) of {Just Refl -> \\(<1>, <2>) -> <I12>; Nothing -> <K>}"),
    (
        'K',
        "II",
        "let {k :: () -> (Int, Int) -> Int; k () (<1>, <2>) = <I12>} in case <G> of {TPair | opaque <B> -> k (); TInt -> <F>; TPair -> k (); _ -> <K>}",
    ),
    (
        'K',
        "II",
        "let {k :: () -> (Int, Int) -> Int; k () = \\ ~(<1>, <2>) -> <I12>} in case tag of {TPair | opaque <B> -> k (); TPair -> k (); _ -> <K>}",
    ),
    ('K', "", "maybe <K> (\\Dict -> size) (sized <G>)"),
    ('X', "", "case <G> of {TInt -> <I>; TPair -> <P>; TList -> <L>; _ -> <X>}"),
    ('X', "", "fromMaybe <X> (cast <I>)"),
    ('Y', "", "case <G> of {TInt -> Just <P>; TDouble -> Just <S>; _ -> part <G> <X>}"),
    ('G', "", "case <G> of {TPair | <B> -> TPair; TInt -> TInt; TList -> TAny; other -> other}"),
    ('E', "", "Some <G> <X>"),
    ('E', "", "if <B> then Some TPair <P> else Some TAny <S>"),
];

/// Whether one of these is defined under `seq` depends on eta expansion.
pub const FUNCTION_TYPES: &str = "FAQK";

/// The types that mention `a`.
pub const OPEN_TYPES: &str = "GXYK";

/// Whether a form learns what `a` is.
pub fn refines(text: &str) -> bool {
    ["TPair ->", "TPair |", "TInt ->", "(TInt,", "(TList,", "Refl"].iter().any(|pattern| text.contains(pattern))
}

/// What `a` may be: its tag, and the letter of its terms.
pub const INSTANCES: &[(&str, char)] =
    &[("TInt", 'I'), ("TPair", 'P'), ("TList", 'L'), ("TDouble", 'D'), ("TAny", 'B'), ("TAny", 'N'), ("TAny", 'I')];

/// A function that makes an action to report of a result of this type.
pub fn observer(letter: char) -> &'static str {
    match letter {
        'A' => "(\\action -> liftM2 (,) action (readIORef cell))",
        'F' => "(pure . (`map` [0, 5]))",
        'Q' => "(pure . (`counted` 1))",
        'E' => "(\\(Some _ v) -> pure (weigh v))",
        'G' => "(pure . isJust . same tag)",
        'X' => "(pure . weigh)",
        'Y' => "(pure . isJust)",
        'K' => "(pure . ($ x))",
        _ => "pure",
    }
}
