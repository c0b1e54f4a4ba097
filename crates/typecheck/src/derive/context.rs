//! Inferring the contexts of derived instances, as the least fixed point of what their methods need.

use crate::declare::{InstanceBody, InstanceJob, for_each_leaf};
use crate::environment::top_constructor;
use crate::fixed_point::{add_constructors, iterate};
use crate::prelude::*;
use crate::solve::superclasses;
use rhc_types::Instance;

/// How often a context may change before it is taken to grow for ever.
const MOST_CHANGES: usize = 100;

impl Checker<'_> {
    /// Fills in the contexts of the jobs at these positions. What cannot go in one is reported with the methods.
    pub(super) fn infer_contexts(&mut self, jobs: &mut [InstanceJob], positions: &[usize]) {
        let needs: Vec<_> = positions.iter().map(|&position| self.needs(&jobs[position])).collect();
        let describe = |(&position, (_, wanted)): (&usize, &(Vec<Type>, Wanteds))| {
            let (instance, mut mentioned) = (&jobs[position].instance, vec![]);
            wanted.for_each(true, &mut |wanted| wanted.goal.for_each_type(|ty| add_constructors(ty, &mut mentioned)));
            (instance.arguments.last().and_then(top_constructor).unwrap_or(instance.class), mentioned)
        };
        let items: Vec<_> = positions.iter().zip(&needs).map(describe).collect();
        iterate(&items, MOST_CHANGES, |item| {
            let (job, (skolems, wanted)) = (&mut jobs[positions[item]], &needs[item]);
            let context = self.simplest_context(wanted.clone(), skolems);
            let is_new = context.len() != job.instance.context.len()
                || !context.iter().all(|one| job.instance.context.contains(one));
            if is_new {
                job.instance = Rc::new(Instance { context, ..Instance::clone(&job.instance) });
                self.env.declare(job.instance.name, Declaration::Instance(job.instance.clone()));
            }
            is_new
        });
    }

    /// The constraints of an instance's superclasses and methods, found by writing the code and throwing it away.
    fn needs(&mut self, job: &InstanceJob) -> (Vec<Type>, Wanteds) {
        let (uses, tycon) = (self.proofs.use_count(), self.env.tycon(job.instance.class));
        self.enter();
        let skolems = self.instance_skolems(job);
        let arguments = instantiate_all(&job.instance.arguments, &skolems);
        let ((), wanted) = self.capture(|this| {
            let (Some(class), InstanceBody::Derived(mechanism)) = (tycon.as_class(), &job.body) else { return };
            class
                .superclasses
                .iter()
                .for_each(|parent| _ = this.want(parent.instantiate(&arguments), job.span, Reason::Deriving));
            for method in &class.methods {
                let code = this.derived_method(mechanism, &job.instance, method, &skolems, job.span);
                if let (None, Some(default)) = (code, method.default.as_ref().filter(|default| **default != method.ty))
                {
                    this.subsume(
                        this.erroneous(),
                        &default.instantiate(&arguments),
                        &method.ty.instantiate(&arguments),
                        job.span,
                    );
                }
            }
        });
        self.leave();
        self.proofs.forget_uses(uses);
        (skolems, wanted)
    }

    fn simplest_context(&mut self, wanted: Wanteds, skolems: &[Type]) -> Vec<Type> {
        let (own, mut context) = (Variables::of(skolems), vec![]);
        self.solve(wanted).for_each(true, &mut |wanted| {
            if let Goal::Holds(constraint, _) = &wanted.goal
                && own.covers(constraint)
                && self.is_inferable(constraint)
                && !context.contains(constraint)
            {
                context.push(constraint.clone());
            }
        });
        let implied: Vec<_> = context.iter().flat_map(|one| superclasses(&self.env, one)).collect();
        context.retain(|one| !implied.contains(one));
        Telescope::new(skolems.iter().map(|skolem| (skolem, Visibility::Specified))).close_all(&context)
    }

    /// Only a class of distinct variables may be inferred. Anything else, the user must write.
    fn is_inferable(&self, constraint: &Type) -> bool {
        let (mut seen, mut others) = (FxHashSet::default(), 0);
        for_each_leaf(&self.env, constraint, &mut |leaf| {
            others += usize::from(leaf.variable_id().is_none_or(|id| !seen.insert(id)))
        });
        match constraint.as_con() {
            Some((class, _)) => {
                class == known::typeable() || class != wired::implicit_parameter() && others == 1 && !seen.is_empty()
            }
            None => others == 0 || crate::report::custom_error(constraint).is_some(),
        }
    }
}
