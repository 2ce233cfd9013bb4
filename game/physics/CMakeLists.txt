hrd_library(physics LINKS hrd_content glm::glm)
