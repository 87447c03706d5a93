//! The bounds that a generic enum gets for its fields.

use std::fmt::{self, Display};

use enumstr::EnumStr;

mod spi {
    #[derive(enumstr::EnumStr)]
    pub enum Error<E> {
        #[enumstr(display = "spi {0}")]
        Bus(E),
    }
}

#[test]
fn a_type_that_is_only_named_like_the_enum_gets_its_bound() {
    trait Store {
        type Error;
    }
    impl Store for () {
        type Error = u8;
    }
    #[derive(EnumStr)]
    enum Error<S: Store, A, B, C> {
        #[enumstr(display = "store: {0}")]
        Store(S::Error),
        #[enumstr(display = "{0}, {1}, {2}")]
        Spi(spi::Error<A>, Box<spi::Error<B>>, self::spi::Error<C>),
    }
    let bus = spi::Error::Bus;
    let errors = [
        Error::<(), _, _, _>::Store(1),
        Error::Spi(bus(2), bus(3).into(), bus(4)),
    ];
    assert_eq!(
        errors.map(|error| error.to_string()),
        ["store: 1", "spi 2, spi 3, spi 4"]
    );
}

#[derive(EnumStr)]
enum Tree<T> {
    #[enumstr(display = "{0}")]
    Leaf(T),
    #[enumstr(display = "({0} {1} {2})")]
    Node(Box<Tree<T>>, Box<Self>, Box<crate::bounds::Tree<T>>),
}

#[test]
fn the_enum_itself_gets_none() {
    let leaf = |number| Box::new(Tree::Leaf(number));
    assert_eq!(Tree::Node(leaf(1), leaf(2), leaf(3)).to_string(), "(1 2 3)");
}

#[test]
fn types_may_differ_only_in_lifetimes() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(default_fields)]
    enum Filled<'a, 'b, T> {
        A(&'a str, &'a [T]),
        B(&'static str, &'b [T]),
        C(T),
    }
    #[derive(EnumStr)]
    enum Printed<'a, 'b, T> {
        #[enumstr(display = "{0} {1} {2:?} {3:?}")]
        Pair(&'a T, &'b T, Option<&'a T>, Option<&'b T>),
    }
    assert_eq!(Filled::<u8>::from_str("B"), Ok(Filled::B("", &[])));
    assert_eq!(
        Printed::Pair(&1, &2, None, Some(&3)).to_string(),
        "1 2 None Some(3)"
    );
}

#[test]
fn enums_that_print_each_other_need_one_impl_by_hand() {
    #[derive(EnumStr)]
    enum Expr<T> {
        #[enumstr(display = "{0}")]
        Lit(T),
        #[enumstr(display = "{{ {0} }}")]
        Block(Box<Stmt<T>>),
    }
    #[derive(EnumStr)]
    #[enumstr(without(Display))]
    enum Stmt<T> {
        Expr(Expr<T>),
    }
    impl<T: Display> Display for Stmt<T> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            let Self::Expr(expr) = self;
            write!(f, "{expr};")
        }
    }
    assert_eq!(
        Expr::Block(Stmt::Expr(Expr::Lit(1)).into()).to_string(),
        "{ 1; }"
    );
}
