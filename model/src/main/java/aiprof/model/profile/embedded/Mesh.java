package aiprof.model.profile.embedded;

import static aiprof.model.field.ScalarType.LINK;

import aiprof.model.bind.Profile;
import aiprof.model.field.Layout;
import aiprof.model.field.Spec;
import aiprof.model.value.Link;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;

/** A weapon's mesh (M3GM). */
@XmlRootElement(name = "M3GM")
@Layout(bytes = 36)
public final class Mesh extends Profile {
    @XmlElement(name = "Points")
    @Spec(type = LINK, refers = "PNTA", at = 4, means = "The vertices.")
    Link points;

    @XmlElement(name = "VertexNormals")
    @Spec(type = LINK, refers = "VCRA", at = 8, means = "The normal of each vertex.")
    Link vertexNormals;

    @XmlElement(name = "FaceNormals")
    @Spec(type = LINK, refers = "VCRA", at = 12, means = "The normals of the faces.")
    Link faceNormals;

    @XmlElement(name = "TextureCoordinates")
    @Spec(type = LINK, refers = "TXCA", at = 16, means = "The texture coordinates of each vertex.")
    Link textureCoordinates;

    @XmlElement(name = "TriangleStrips")
    @Spec(type = LINK, refers = "IDXA", at = 20, means = "The triangles.")
    Link triangleStrips;

    @XmlElement(name = "FaceNormalIndices")
    @Spec(type = LINK, refers = "IDXA", at = 24, means = "The normal of each triangle.")
    Link faceNormalIndices;

    @XmlElement(name = "Texture")
    @Spec(type = LINK, refers = "TXMP", at = 28, means = "The texture.")
    Link texture;
}
