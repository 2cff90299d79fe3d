package contracts

import "strings"

const longestSpaceName = 64

// ValidateSpace refuses a name that could not stand in a subject or a URL as it is.
func ValidateSpace(name string) error {
	const marks = "-_"
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" + marks
	fits := name != "" && len(name) <= longestSpaceName
	if fits && strings.Trim(name, allowed) == "" && strings.IndexByte(marks, name[0]) < 0 {
		return nil
	}
	return Problemf(CodeInvalid, "space name %.80q must be 1 to 64 letters, digits, - or _, and start with a letter or digit", name)
}

// SplitLayer parts an id such as me:4.1 into its layer and its id there. The layer is empty for a space's own.
func SplitLayer(id string) (layer, own string) {
	if layer, own, found := strings.Cut(id, ":"); found && ValidateSpace(layer) == nil {
		return layer, own
	}
	return "", id
}

// SpacesRequest asks for a page of spaces.
type SpacesRequest struct {
	PageRequest
	Prefix string `json:"prefix,omitempty" query:"prefix" maxLength:"64" doc:"Only the names that start so."`
}

// Spaces is a page of the spaces that hold something, by name.
type Spaces struct {
	Page
	Spaces []ListedSpace `json:"spaces"`
}

// ListedSpace is a space and the length of its log.
type ListedSpace struct {
	Name    string `json:"name"`
	Entries uint64 `json:"entries"`
}
