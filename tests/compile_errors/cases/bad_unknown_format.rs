use enumstr::EnumStr;

#[derive(EnumStr)]
#[enumstr(unknown(format = "TYPE"))]
enum Format0 {}

#[derive(EnumStr)]
#[enumstr(unknown(format = "{}{}"))]
enum Format1 {}

#[derive(EnumStr)]
#[enumstr(unknown(format = "a{"))]
enum Format2 {}

#[derive(EnumStr)]
#[enumstr(unknown(format = "a}{}"))]
enum Format3 {}

#[derive(EnumStr)]
#[enumstr(unknown(format = "a{:4}"))]
enum Format4 {}

#[derive(EnumStr)]
#[enumstr(unknown(format = "a{:#X}"))]
enum Format5 {}

#[derive(EnumStr)]
#[enumstr(unknown(format = "a{:o}"))]
enum Format6 {}

#[derive(EnumStr)]
#[enumstr(unknown(format = "a{0}"))]
enum Format7 {}

#[derive(EnumStr)]
#[enumstr(unknown(format = "{:x}"))]
enum Format8 {}

#[derive(EnumStr)]
#[enumstr(unknown(format = "{} px"))]
enum Format9 {}

#[derive(EnumStr)]
#[enumstr(unknown(format = "-{}"))]
enum Format10 {}

#[derive(EnumStr)]
#[enumstr(unknown(format = "0x{}"))]
enum Format11 {}

#[derive(EnumStr)]
#[enumstr(unknown("TYPE{}"))]
enum NoKey {}

#[derive(EnumStr)]
#[enumstr(flags, unknown(format = "BIT{}"))]
enum Flag {}

fn main() {}
