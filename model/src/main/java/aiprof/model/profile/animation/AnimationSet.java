package aiprof.model.profile.animation;

import static aiprof.model.field.ScalarType.LINK;
import static aiprof.model.field.ScalarType.UINT16;

import aiprof.model.bind.Profile;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.Link;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.util.Collections;
import java.util.List;

/** An animation set (TRAC). */
@XmlRootElement(name = "TRAC")
@Layout(bytes = 24)
public final class AnimationSet extends Profile {
    @XmlElement(name = "ParentCollection")
    @Spec(type = LINK, refers = "TRAC", at = 16, means = "The set that supplies the animations that this one lacks.")
    Link parentCollection;

    @XmlElementWrapper(name = "Animations")
    @XmlElement(name = "TRACAnimation")
    @Spec(at = 22, count = UINT16, means = "The animations of this set.")
    List<AnimationEntry> entries;

    public Link parentCollection() {
        return parentCollection;
    }

    public List<AnimationEntry> entries() {
        return Collections.unmodifiableList(entries);
    }
}
