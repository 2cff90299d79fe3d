package gateway

func (r router) layerRoutes() {}
