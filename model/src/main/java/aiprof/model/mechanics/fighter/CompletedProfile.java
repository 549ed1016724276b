package aiprof.model.mechanics.fighter;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.JaxbBinder;
import aiprof.model.field.Profile;
import aiprof.model.profile.ResourceInstance;
import java.util.List;

/**
 * A profile whose missing and rejected values have been taken from the default of its kind. Only the {@code Type} of a move stays unknown, since no other move can stand in for it.
 *
 * @param filled the fields that were taken, each once; a group that was taken whole stands for all of its own
 */
public record CompletedProfile(Profile profile, List<Field> filled) {
    public static CompletedProfile of(ResourceInstance instance) {
        FieldNode root = instance.node();
        if (instance.kind().isOwn() || root.walk().noneMatch(MissingValueFiller::isGap)) {
            return new CompletedProfile(instance.profile(), List.of());
        }
        MissingValueFiller filler = new MissingValueFiller();
        FieldNode whole = filler.fill(
                        root, DefaultProfiles.instance(instance.kind()).node())
                .rootOf(root.resource());
        return new CompletedProfile(JaxbBinder.bind(whole, instance.kind().model()), filler.filled());
    }
}
