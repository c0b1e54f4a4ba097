//! Translation of STG to Cmm.
