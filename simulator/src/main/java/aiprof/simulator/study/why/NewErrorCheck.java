package aiprof.simulator.study.why;

import aiprof.model.field.Profile;
import aiprof.model.workspace.ReferenceScope;

/** Asks {@code validate} about a changed profile, so that no advice brings an error. */
public interface NewErrorCheck {
    boolean bringsError(Profile before, Profile after, ReferenceScope scope);
}
