package aiprof.model.profile.level;

import static aiprof.model.field.ScalarType.STRING;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;

/** A weapon that lies in a level from its start (WEAP). The first number of its Rotation is its heading. */
@XmlRootElement(name = "OSD")
@GroupLayout(bytes = 32)
public final class PlacedWeapon extends Profile {
    @XmlElement(name = "Class")
    @FieldSpec(
            type = STRING,
            bytes = 32,
            at = 0,
            refers = "ONWC",
            ifMissing = "Nothing appears.",
            means = "The weapon, without a tag.")
    TextValue weaponClass;
}
