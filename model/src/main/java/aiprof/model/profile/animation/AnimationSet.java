package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** An animation set (TRAC). */
@XmlRootElement(name = "TRAC")
@GroupLayout(bytes = 24)
public final class AnimationSet extends Profile {
    @XmlElement(name = "ParentCollection")
    @FieldSpec(
            type = LINK,
            refers = "TRAC",
            ifMissing = "The set inherits no animations.",
            at = 16,
            means = "The set that supplies the animations that this one lacks.")
    LinkValue parentCollection;

    @XmlElementWrapper(name = "Animations")
    @XmlElement(name = "TRACAnimation")
    @FieldSpec(at = 22, count = UINT16, means = "The animations of this set.")
    List<AnimationSetEntry> entries;

    public LinkValue parentCollection() {
        return parentCollection;
    }

    public List<AnimationSetEntry> entries() {
        return Collections.unmodifiableList(entries);
    }
}
