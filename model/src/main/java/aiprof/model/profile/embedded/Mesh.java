package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.LINK;

import aiprof.model.field.FieldSpec;
import aiprof.model.field.GroupLayout;
import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;

/** A weapon's mesh (M3GM). */
@XmlRootElement(name = "M3GM")
@GroupLayout(bytes = 36)
public final class Mesh extends Profile {
    @XmlElement(name = "Points")
    @FieldSpec(type = LINK, refers = "PNTA", at = 4, means = "The vertices.")
    LinkValue points;

    @XmlElement(name = "VertexNormals")
    @FieldSpec(type = LINK, refers = "VCRA", at = 8, means = "The normal of each vertex.")
    LinkValue vertexNormals;

    @XmlElement(name = "FaceNormals")
    @FieldSpec(type = LINK, refers = "VCRA", at = 12, means = "The normals of the faces.")
    LinkValue faceNormals;

    @XmlElement(name = "TextureCoordinates")
    @FieldSpec(type = LINK, refers = "TXCA", at = 16, means = "The texture coordinates of each vertex.")
    LinkValue textureCoordinates;

    @XmlElement(name = "TriangleStrips")
    @FieldSpec(type = LINK, refers = "IDXA", at = 20, means = "The triangles.")
    LinkValue triangleStrips;

    @XmlElement(name = "FaceNormalIndices")
    @FieldSpec(type = LINK, refers = "IDXA", at = 24, means = "The normal of each triangle.")
    LinkValue faceNormalIndices;

    @XmlElement(name = "Texture")
    @FieldSpec(type = LINK, refers = "TXMP", at = 28, means = "The texture.")
    LinkValue texture;
}
