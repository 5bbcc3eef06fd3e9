//! Operators that look at their operands where they are. Rhai's own way of passing an argument
//! takes it out and casts it, which is a fifth of an operator's cost.

use std::any::TypeId;
use std::sync::Arc;

use rhai::{Dynamic, FuncRegistration, INT, NativeCallContext, RhaiFunc};
use strafekit_core::Vec3;

use super::Builder;
use crate::value::RhaiResult;

/// A type that an operator can take.
pub(super) trait Operand: Copy + 'static {
    fn of(value: &Dynamic) -> Option<Self>;
}

impl Operand for f32 {
    #[inline]
    fn of(value: &Dynamic) -> Option<Self> {
        value.as_float().ok()
    }
}

impl Operand for INT {
    #[inline]
    fn of(value: &Dynamic) -> Option<Self> {
        value.as_int().ok()
    }
}

impl Operand for Vec3 {
    #[inline]
    fn of(value: &Dynamic) -> Option<Self> {
        value.read_lock::<Self>().map(|vector| *vector)
    }
}

impl Builder {
    /// Adds a binary operator for two types.
    pub(super) fn operator<A: Operand, B: Operand, R: Clone + Send + Sync + 'static>(
        &mut self,
        symbol: &str,
        apply: impl Fn(A, B) -> RhaiResult<R> + Send + Sync + 'static,
    ) {
        let call = move |_: Option<NativeCallContext>, both: &mut [&mut Dynamic]| match (
            A::of(both[0]),
            B::of(both[1]),
        ) {
            (Some(a), Some(b)) => apply(a, b).map(Dynamic::from),
            _ => Err("an operand has the wrong type".into()),
        };
        // Rhai would clone the first operand for a function that is no method.
        let function = RhaiFunc::Method {
            func: Arc::new(call),
            has_context: false,
            is_pure: true,
            is_volatile: false,
        };
        let types = [TypeId::of::<A>(), TypeId::of::<B>()];
        FuncRegistration::new(symbol).set_into_module_raw(&mut self.module, types, function);
    }
}
