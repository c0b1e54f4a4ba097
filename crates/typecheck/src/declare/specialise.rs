//! `SPECIALISE` pragmas: checking their types, and finding the dictionaries that those fix.

use super::instance::field_name;
use crate::prelude::*;
use crate::term::Expected;
use crate::written::{Place, Signature};
use ast::SignatureKind;
use rhc_types::Instance;

/// A specialisation whose dictionaries wait for the solver.
pub(crate) struct Requested(Specialisation, Vec<Proof>);

impl Checker<'_> {
    /// Only a top-level function gets a copy. A local one has all its calls in sight, so it is specialised anyway.
    pub fn check_specialisations(&mut self, bindings: &ast::Bindings) {
        for signature in &bindings.signatures {
            let SignatureKind::Specialise { name, types, inline, activation } = &signature.kind else { continue };
            for written in types {
                let special = self.check_signature(written, None, Place::Term).ty;
                let Some(general) = self.type_of_variable(name.target) else { continue };
                let proofs = self.dictionaries_at(&general, &special, signature.span);
                if let Target::Global(function) = name.target {
                    let (inline, activation) = (*inline, *activation);
                    let request = Specialisation { function, dictionaries: vec![], inline, activation };
                    self.pending.specialisations.push(Requested(request, proofs));
                }
            }
        }
    }

    /// `SPECIALISE instance` asks for a copy of each method.
    pub(super) fn check_instance_specialisations(&mut self, instance: &Instance, body: &ast::Bindings) {
        for signature in &body.signatures {
            let SignatureKind::SpecialiseInstance(written) = &signature.kind else { continue };
            let special = self.check_signature(written, Some(&wired::constraint()), Place::Instance).ty;
            let general = Type::foralls(&instance.variables, Type::qualified(&instance.context, instance.head()));
            let proofs = self.dictionaries_at(&general, &special, signature.span);
            for method in self.env.tycon(instance.class).as_class().iter().flat_map(|class| &class.methods) {
                let function = field_name(instance.name, method.name.symbol().as_str());
                let request = Specialisation { function, dictionaries: vec![], inline: None, activation: None };
                self.pending.specialisations.push(Requested(request, proofs.clone()));
            }
        }
    }

    /// Checks that one type is an instance of another, and gives the proofs of the general one's context there.
    fn dictionaries_at(&mut self, general: &Type, special: &Type, span: Span) -> Vec<Proof> {
        let (first_use, mut proofs) = (self.proofs.use_count(), vec![]);
        self.against_signature(&Signature::plain(special.clone(), span), |this, rho| {
            let (call, actual) = this.instantiate(this.erroneous(), general, span, &Reason::Syntax("this pragma"));
            // A copy with no parameters left would be a top-level value, which must be lifted.
            if crate::representation::rep_of_kind(&this.env.kind_of(rho)) == Some(Rep::Lifted) {
                proofs = this.proofs.used_since(first_use);
            }
            this.conform(call, &actual, &Expected::Check(rho.clone()), span)
        });
        self.proofs.forget_uses(first_use);
        proofs
    }

    pub(super) fn finish_specialisations(&mut self) {
        for Requested(request, proofs) in std::mem::take(&mut self.pending.specialisations) {
            let dictionaries: Vec<_> = proofs.into_iter().map(|proof| self.proofs.dictionary(proof)).collect();
            if dictionaries.iter().any(|dictionary| matches!(dictionary, Dictionary::Instance(..))) {
                self.program.specialisations.push(Specialisation { dictionaries, ..request });
            }
        }
    }
}
