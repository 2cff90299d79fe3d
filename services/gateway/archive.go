package gateway

func (r router) archiveRoutes() {}
